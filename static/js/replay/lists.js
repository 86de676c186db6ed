/**
 * A panel's rows through a whole run. Each row notes the moment at which it came and the one at
 * which it went, so the panel can be shown at any moment with no replaying.
 * @import {Panel, Run} from "./run.js"
 * @typedef {{moment: number, text: string}} Note A text, whose blanks are that moment's facts.
 * @typedef {{first: number, last: number}} Span
 */

import { countBelow } from "./columns.js";

const BLOCK = 512;

export class List {
  /** @type {number[]} A row is a place in each of these three. */
  came = [];
  /** @type {number[]} */
  went = [];
  /** @type {string[]} */
  texts = [];
  /** @type {Note[][]} What was put on the end of a row later. */
  #endings = [];
  /** @type {number[]} The moments at which some row went. */
  #goings = [];
  /** @type {Map<number, number | undefined>} The newest row of each name. */
  #named = new Map();
  /** @type {(number | undefined)[]} For each row, the one that had its name before. */
  #namesake = [];
  /** @type {{members: number[], came: Span, went: Span}[] | undefined} */
  #blocks;

  /**
   * @param {Panel} panel
   * @param {Run} run
   */
  constructor(panel, run) {
    this.panel = panel;
    this.run = run;
  }

  /** @type {(moment: number, text: string) => number} */
  add(moment, text) {
    this.came.push(moment);
    this.went.push(this.run.moments.length);
    return this.texts.push(text) - 1;
  }

  /** Add to the newest row. @type {(moment: number, text: string) => void} */
  extend(moment, text) {
    const row = this.texts.length - 1;
    this.#endings[row] ??= [];
    this.#endings[row].push({ moment, text });
  }

  /** All that a row says by now. @type {(now: number, row: number) => Note[]} */
  pieces(now, row) {
    const endings = this.#endings[row]?.filter(({ moment }) => moment <= now) ?? [];
    return [{ moment: this.came[row], text: this.texts[row] }, ...endings];
  }

  /** @type {(moment: number, row: number) => void} */
  remove(moment, row) {
    this.went[row] = moment;
    this.#goings.push(moment);
  }

  /** @type {(moment: number, text: string, name: number) => void} */
  addNamed(moment, text, name) {
    const row = this.add(moment, text);
    this.#namesake[row] = this.#named.get(name);
    this.#named.set(name, row);
  }

  /** @type {(moment: number, name: number) => void} */
  removeNamed(moment, name) {
    const row = this.#named.get(name);
    if (row === undefined) throw new Error(`The panel ${this.panel.name} has no row ${name}`);
    this.#named.set(name, this.#namesake[row]);
    this.remove(moment, row);
  }

  /** How many rows it shows at a moment. A row that goes just then is still shown. @param {number} now */
  shown(now) {
    return countBelow(this.came, now + 1) - countBelow(this.#goings, now);
  }

  /** How many rows it holds at a moment. @param {number} now */
  size(now) {
    return countBelow(this.came, now + 1) - countBelow(this.#goings, now + 1);
  }

  /** Some of the rows that it shows, counted from the top. @type {(now: number, first?: number, count?: number) => number[]} */
  rows(now, first = 0, count = this.shown(now)) {
    this.#blocks ??= this.#inBlocks(this.#fromTop());
    const rows = [];
    let passed = 0;
    for (const { members, came, went } of this.#blocks) {
      if (rows.length >= count) break;
      if (now < came.first || went.last < now) continue;
      if (came.last <= now && now <= went.first && passed + members.length <= first) {
        passed += members.length;
        continue;
      }
      for (const row of members) {
        if (this.came[row] <= now && now <= this.went[row] && passed++ >= first) rows.push(row);
      }
    }
    return rows.slice(0, count);
  }

  /** The last row of this name that is never removed. @param {number} name */
  lasting(name) {
    return this.#named.get(name);
  }

  /** @param {number} row */
  cell(row) {
    return this.run.facts.cell[this.came[row]];
  }

  /** All the rows that it ever has, as the panel orders them. */
  #fromTop() {
    const rows = this.came.map((_, row) => row);
    if (this.panel.top === "newest") rows.reverse();
    // Sorting keeps the order of ties, so the fact that counts most comes last.
    for (const name of this.panel.sorted_by.toReversed()) {
      const values = this.came.map((moment) => this.run.facts[name][moment]);
      rows.sort((a, b) => values[a] - values[b]);
    }
    return rows;
  }

  /** Most blocks are wholly shown at any one moment, or not at all, and can be passed over. @param {number[]} rows */
  #inBlocks(rows) {
    return Array.from({ length: Math.ceil(rows.length / BLOCK) }, (_, block) => {
      const members = rows.slice(block * BLOCK, (block + 1) * BLOCK);
      const [came, went] = [this.came, this.went].map((moments) => {
        const own = members.map((row) => moments[row]);
        return { first: Math.min(...own), last: Math.max(...own) };
      });
      return { members, came, went };
    });
  }
}

/** Its rows are frames. */
export class CallStack extends List {
  /** @type {number[]} While the run is being read: the frames that have not returned. */
  open = [];
  /** @type {string[]} What each frame says as it returns. */
  #returns = [];
  /** @typedef {Note & {name: string, earlier?: Change}} Change */
  /** @type {(Change | undefined)[]} Each frame's last change to a local. */
  #changes = [];
  /** @type {Map<number, Map<string, {moments: number[], notes: Note[]}>>} For the frames seen so far. */
  #locals = new Map();

  /** @type {(moment: number, text: string) => void} */
  call(moment, text) {
    this.open.push(this.add(moment, text));
    this.#returns.push("");
    this.#changes.push(undefined);
  }

  /** @type {(moment: number, name: string, text: string) => void} */
  change(moment, name, text) {
    const frame = this.#top;
    this.#changes[frame] = { moment, name, text, earlier: this.#changes[frame] };
  }

  /** @type {(moment: number, text: string) => void} */
  return(moment, text) {
    this.#returns[this.#top] = text;
    this.remove(moment, this.#top);
    this.open.pop();
  }

  /** A call is on the stack for as long as it stands on its `return`. @param {number} now */
  size(now) {
    return this.shown(now);
  }

  /** What a frame returns, or else its locals, oldest first. @type {(now: number, frame: number) => Note[]} */
  notes(now, frame) {
    if (this.went[frame] === now) return [{ moment: now, text: this.#returns[frame] }];
    return this.locals(now, frame);
  }

  /** @type {(now: number, frame: number) => Note[]} */
  locals(now, frame) {
    return [...this.#localsOf(frame).values()].flatMap(
      ({ moments, notes }) => notes[countBelow(moments, now + 1) - 1] ?? [],
    );
  }

  /** Each of a frame's locals, with all that it ever shows. @param {number} frame */
  #localsOf(frame) {
    let locals = this.#locals.get(frame);
    if (!locals) {
      const changes = [];
      for (let change = this.#changes[frame]; change; change = change.earlier) changes.push(change);
      locals = new Map();
      for (const change of changes.reverse()) {
        const local = locals.get(change.name) ?? { moments: [], notes: [] };
        local.moments.push(change.moment);
        local.notes.push(change);
        locals.set(change.name, local);
      }
      this.#locals.set(frame, locals);
    }
    return locals;
  }

  get #top() {
    const frame = this.open.at(-1);
    if (frame === undefined) throw new Error("The run has no call in progress");
    return frame;
  }
}
