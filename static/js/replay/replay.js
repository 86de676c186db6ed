/**
 * Moves through a run in both directions. Going back starts again from the nearest checkpoint, so
 * no operation needs a way to be undone.
 * @import {Run} from "./run.js"
 */

import { clamp } from "../dom.js";
import { Ledger } from "./ledger.js";
import { State } from "./state.js";

/** Each checkpoint copies the board, so a larger maze gets fewer. */
const [CELLS_IN_ALL, MOST_CHECKPOINTS] = [12 * 2 ** 20, 64];

export class Replay {
  step = 0;
  /** How many of the lines between this step and the next have been passed. */
  look = 0;
  /** @type {ReturnType<State["checkpoint"]>[]} */
  #checkpoints = [];
  #spacing;

  /**
   * @param {Run} run
   * @param {number} [closest] The fewest moments between two checkpoints.
   */
  constructor(run, closest = 4096) {
    const { length } = run.moments;
    this.run = run;
    this.ledger = new Ledger(run);
    this.state = new State(this.ledger);
    this.total = this.ledger.steps.length - 1;
    this.worthWatching = run.worth_watching ?? this.total;
    const checkpoints = Math.min(CELLS_IN_ALL / run.maze.walls.length, MOST_CHECKPOINTS);
    this.#spacing = Math.max(closest, Math.ceil(length / checkpoints));
    for (let done = 0; done <= length; done += this.#spacing) {
      this.state.advanceTo(done - 1);
      this.#checkpoints.push(this.state.checkpoint());
    }
    this.state.advanceTo(length - 1);
    /** The map after the last step. */
    this.final = this.state.layers.symbol.slice();
    this.seek(0);
  }

  /** The moments between a step and the next at which Line by line stops. */
  looksAfter(step = this.step) {
    const { kinds, moments } = this.run;
    const { steps } = this.ledger;
    const looks = [];
    for (let moment = steps[step] + 1; moment < steps[step + 1]; moment++) {
      if (kinds[moments[moment]].pace === "line") looks.push(moment);
    }
    return looks;
  }

  /** Go to a step and some looks past it, or as near as the run allows. @param {number} step */
  seek(step, look = 0) {
    this.step = clamp(step, 0, this.total);
    const looks = look ? this.looksAfter().slice(0, look) : [];
    this.look = looks.length;
    const target = looks.at(-1) ?? this.ledger.steps[this.step];
    const { state } = this;
    const nearest = this.#checkpoints[Math.floor((target + 1) / this.#spacing)];
    if (target < state.now || nearest.now - state.now > this.#spacing / 2) state.restore(nearest);
    state.advanceTo(target);
  }
}
