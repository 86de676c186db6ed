/**
 * Moves through a trace in both directions. Going back starts again from the nearest checkpoint,
 * so a step needs no way to be undone.
 * @import {Trace} from "./trace.js"
 */

import { clamp } from "../dom.js";
import { wayTo } from "../maze.js";
import { State } from "./state.js";

/** Each checkpoint copies the board, so a larger maze gets fewer. */
const [CELLS_IN_ALL, MOST_CHECKPOINTS] = [24 * 2 ** 20, 64];

export class Replay {
  /** @type {State[]} */
  #checkpoints = [];
  #spacing;

  /**
   * @param {Trace} trace
   * @param {number} [closest] The fewest steps between two checkpoints.
   */
  constructor(trace, closest = 4096) {
    this.trace = trace;
    this.total = trace.kinds.length;
    /** The way that each step went from the head, for the log. */
    this.ways = new Uint8Array(this.total);
    const checkpoints = Math.min(CELLS_IN_ALL / trace.maze.walls.length, MOST_CHECKPOINTS);
    this.#spacing = Math.max(closest, Math.ceil(this.total / checkpoints));
    const state = new State(trace);
    for (let step = 0; step < this.total; step++) {
      if (step % this.#spacing === 0) this.#checkpoints.push(new State(trace, state));
      this.ways[step] = wayTo(trace.maze, state.head, trace.cells[step]);
      state.advance();
    }
    /** The map after the last step. */
    this.final = state.digits;
    this.state = new State(trace);
  }

  /** @param {number} step */
  seek(step) {
    const target = clamp(step, 0, this.total);
    const nearest = this.#checkpoints[Math.floor(Math.min(target, this.total - 1) / this.#spacing)];
    if (target < this.state.step || nearest.step - this.state.step > this.#spacing / 2) {
      this.state = new State(this.trace, nearest);
    }
    const { state } = this;
    while (state.step < target) state.advance();
  }
}
