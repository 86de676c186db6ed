/**
 * Everything that a search has done up to some step. It applies the solver's table of kinds, and
 * knows no solver.
 * @import {Trace} from "./trace.js"
 *
 * @typedef {object} Branch One route in the tree of routes.
 * @property {number} fork How many cells it shares with the route before it.
 * @property {number[]} cells The last shared cell, if there is one, and then its own.
 * @property {number} moves
 * @property {number} step
 */

import { DEAD_END, distance, GOAL, NOWHERE, neighbour, ROUTE, wayTo } from "../maze.js";
import { CellList, ScoredList } from "./cell-list.js";

export class State {
  step = 0;
  /** Where the search stands, where it stood a step ago, and the cell that it last wrote in. */
  head = NOWHERE;
  from = NOWHERE;
  newest = NOWHERE;
  /** How far back along the thread the cutting has come, and how many cells the last cut took. */
  cutAt = NOWHERE;
  cut = 0;
  /** @type {Branch[]} */
  branches = [];
  /** How many cells the thread shares with the last branch. */
  fork = 0;
  finished = false;
  /** @type {Uint8Array} */
  digits;
  /** @type {Uint8Array} */
  visited;
  /** @type {Uint8Array} How many times each cell stands in a list of waiting cells. */
  waiting;
  /** @type {Uint8Array} The way back to the cell that each came from, plus 1. */
  cameFrom;
  /** @type {Int32Array} Each cell's moves from the start, along those ways. */
  moves;
  /** @type {CellList[]} */
  lists;
  #pushes;
  #pops;
  #thread;
  #route;

  /**
   * @param {Trace} trace
   * @param {State} [other] A state to copy. Without one, it is before the first step.
   */
  constructor(trace, other) {
    const { solver, maze } = trace;
    const cells = maze.walls.length;
    const linked = solver.kinds.some((kind) => kind.link) ? cells : 0;
    this.trace = trace;
    if (other) Object.assign(this, other, { branches: other.branches.slice() });
    this.digits = (other?.digits ?? maze.walls).slice();
    this.visited = other?.visited.slice() ?? new Uint8Array(cells);
    this.waiting = other?.waiting.slice() ?? new Uint8Array(cells);
    this.cameFrom = other?.cameFrom.slice() ?? new Uint8Array(linked);
    this.moves = other?.moves.slice() ?? new Int32Array(linked);
    this.lists =
      other?.lists.map((list) => list.copy()) ??
      solver.lists.map((rule) => new (rule.next === "lowest" ? ScoredList : CellList)(rule));

    /** @param {string[]} names */
    const named = (names) => this.lists.filter((list) => names.includes(list.rule.name));
    this.#pushes = solver.kinds.map((kind) => named(kind.push));
    this.#pops = solver.kinds.map((kind) => named(kind.pop));
    this.#thread = named([solver.thread]).at(0);
    this.#route = named(["route"]).at(0);
    this.scored = solver.lists.some((rule) => rule.next === "lowest");
    this.threadIsStack = this.#thread?.rule.next === "last";
  }

  /** The kind of the step just taken, or of one `ahead` of it. There is none before the first. */
  kind(ahead = 0) {
    const { solver, kinds } = this.trace;
    const at = this.step - 1 + ahead;
    return at >= 0 && at < kinds.length ? solver.kinds[kinds[at]] : undefined;
  }

  cell(ahead = 0) {
    return this.trace.cells[this.step - 1 + ahead] ?? NOWHERE;
  }

  /** How many of its neighbours the head has looked at. */
  get looked() {
    const { order, maze } = this.trace;
    const move = this.kind()?.head;
    if (move === "stay" || move === "back")
      return order.indexOf(wayTo(maze, this.head, this.cell())) + 1;
    return move === "enter" ? 0 : order.length;
  }

  /** The moves of the best route so far, or -1. */
  get best() {
    return (this.#route?.size ?? 0) - 1;
  }

  /** @param {number} cell */
  score(cell) {
    return this.moves[cell] + distance(this.trace.maze, cell, this.trace.maze.goal);
  }

  /** The cells that the thread runs through. */
  thread() {
    const list = this.finished ? this.#route : this.#thread;
    if (list) return list.cells;
    const branch = [];
    for (let cell = this.newest; cell !== NOWHERE; ) {
      branch.push(cell);
      const back = this.cameFrom[cell];
      cell = back ? neighbour(this.trace.maze, cell, back - 1) : NOWHERE;
    }
    return branch;
  }

  /** The thread as it would join the tree of routes now. @returns {Branch} */
  branch() {
    const cells = this.#thread?.cells ?? [];
    const { fork, step } = this;
    return { fork, step, cells: cells.slice(Math.max(fork - 1, 0)), moves: cells.length - 1 };
  }

  /** Take the next step. */
  advance() {
    const { solver, maze, kinds, cells } = this.trace;
    const number = kinds[this.step];
    const kind = solver.kinds[number];
    const cell = cells[this.step++];
    this.from = this.head;

    if (kind.write !== null) {
      this.digits[cell] = kind.write;
      this.visited[cell] = 1;
      this.newest = cell;
    }
    if (kind.link) {
      this.cameFrom[cell] = wayTo(maze, cell, this.head) + 1;
      this.moves[cell] = this.moves[this.head] + 1;
    }
    for (const list of this.#pushes[number]) {
      if (list instanceof ScoredList) {
        const toGo = distance(maze, cell, maze.goal);
        list.insert({ cell, score: this.moves[cell] + toGo, distance: toGo, step: this.step });
      } else list.cells.push(cell);
      if (list.rule.waiting) this.waiting[cell]++;
    }
    for (const list of this.#pops[number]) {
      list.pop();
      if (list.rule.waiting) this.waiting[cell]--;
      if (list === this.#thread && list.size < this.fork) this.fork = list.size;
    }
    if (kind.effect) this.#applyEffect(kind.effect, cell);

    const move = kind.head;
    if (move === "enter" || move === "move") this.head = cell;
    else if (move === "back") this.head = this.#thread?.cells.at(-1) ?? NOWHERE;
  }

  /** @type {(effect: string, cell: number) => void} */
  #applyEffect(effect, cell) {
    const thread = this.#thread?.cells ?? [];
    if (effect === "cut") {
      const last = this.cutAt === NOWHERE ? thread.length - 1 : this.cutAt;
      this.cutAt = thread.lastIndexOf(cell, last);
      this.cut = last - this.cutAt - 1;
      for (let at = this.cutAt + 1; at < last; at++) this.digits[thread[at]] = DEAD_END;
    } else if (effect === "finish") {
      this.finished = true;
      for (let each = 0; each < this.digits.length; each++) {
        if (this.visited[each]) this.digits[each] = DEAD_END;
      }
      const { goal } = this.trace.maze;
      for (const each of this.thread()) this.digits[each] = each === goal ? GOAL : ROUTE;
    } else {
      this.branches.push(this.branch());
      this.fork = thread.length;
      if (effect === "best" && this.#route) this.#route.cells = thread.slice();
    }
  }
}
