/**
 * The maze that is written in her program. It follows her typing, and a stroke rewrites it.
 * @import {Maze} from "../maze.js"
 * @import {Desk} from "./desk.js"
 *
 * @typedef {object} Seen What the server makes of the text.
 * @property {"python" | "java" | "c"} language
 * @property {Omit<Maze, "walls"> & {walls: string} | null} maze
 * @property {[road: string, wall: string]} [symbols]
 * @property {Record<string, string | null>} [roles]
 * @property {string} legend
 * @property {string} why_not Why she cannot draw, or "".
 */

import { dismiss, notify } from "../notice.js";
import { Sketch } from "../sketch.js";
import { ask, messageOf } from "./requests.js";

const TYPING_PAUSE = 250;

/** Besides what a Sketch sends, it sends "read" when `seen` is new. */
export class WrittenMaze extends Sketch {
  /** @type {Seen | undefined} */
  seen;
  /** @type {Record<string, string>} Each symbol's role, as a run of this text showed it. */
  roles = {};
  /** Whether the newest reading is of another text than the one before. */
  isNews = false;
  /** Settles when `seen` is up to date. */
  reading = Promise.resolve();
  /** Settles when the text holds what was drawn. */
  writing = Promise.resolve();
  #desk;
  #text = "";
  #textSeen = "";
  #request = new AbortController();

  /** @param {Desk} desk @param {Maze} maze */
  constructor(desk, maze) {
    super(maze);
    this.#desk = desk;
    desk.addEventListener("edit", () => this.#follow(TYPING_PAUSE));
    let drawn = false;
    this.addEventListener("draw", () => {
      drawn = true;
    });
    this.addEventListener("commit", () => {
      if (drawn) this.write(this.maze);
      drawn = false;
    });
    this.#follow(0);
  }

  get canDraw() {
    return !!this.seen && !this.seen.why_not;
  }

  /** Put a maze into her literal. @param {Maze} maze */
  write(maze) {
    this.writing = this.#write(maze);
  }

  /** @param {Maze} maze */
  async #write({ walls, cols, start, goal }) {
    const { program } = this.#desk;
    const drawn = JSON.stringify({ walls: walls.join(""), cols, start, goal });
    dismiss(this);
    const signal = this.#nextRequest();
    try {
      const answer = JSON.parse(await ask("redrawn", { ...this.#fields, drawn }, signal));
      if (signal.aborted) return;
      this.#text = answer.source;
      this.#desk.rewrite(program, answer.source);
      this.#take(answer);
    } catch (error) {
      if (signal.aborted) return;
      notify(this, messageOf(error));
      if (this.seen) this.#take(this.seen);
    }
  }

  /** Read the text again, by what a run showed of its symbols. @param {Record<string, string>} roles */
  learn(roles) {
    const asRead = Object.entries(this.seen?.roles ?? {});
    const differs = asRead.some(([symbol, role]) => (roles[symbol] ?? role) !== role);
    if (!asRead.length || (this.canDraw && !differs)) return;
    this.roles = roles;
    this.reading = this.#read(0);
  }

  /** @param {number} pause */
  #follow(pause) {
    const { text } = this.#desk.program;
    if (text === this.#text && this.seen) return;
    // A paste, an Undo or a new program is whole at once.
    const isTyped = Math.abs(text.length - this.#text.length) < 20;
    [this.#text, this.roles] = [text, {}];
    this.reading = this.#read(isTyped ? pause : 0);
  }

  /** @param {number} pause */
  async #read(pause) {
    const signal = this.#nextRequest();
    await new Promise((wake) => setTimeout(wake, pause));
    try {
      const seen = JSON.parse(await ask("written", this.#fields, signal));
      if (!signal.aborted) this.#take(seen);
    } catch (error) {
      if (signal.aborted) return;
      const why_not = messageOf(error);
      this.#take({ language: "python", maze: null, legend: "", why_not });
    }
  }

  /** A form would change the line ends of a plain field. */
  get #fields() {
    return { program: JSON.stringify({ source: this.#text, roles: this.roles }) };
  }

  #nextRequest() {
    this.#request.abort();
    this.#request = new AbortController();
    return this.#request.signal;
  }

  /** @param {Seen} seen */
  #take(seen) {
    this.isNews = this.#textSeen !== this.#text;
    [this.seen, this.#textSeen] = [seen, this.#text];
    // A stroke that has begun since goes on, and will be written in its turn.
    if (seen.maze && !this.inStroke) {
      this.maze = { ...seen.maze, walls: Uint8Array.from(seen.maze.walls, Number) };
    }
    this.dispatchEvent(new Event("read"));
  }
}
