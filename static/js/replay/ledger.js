/**
 * What one reading of a run settles for good: its steps, its cursors, its panels and its tree.
 * @import {Operation, Run} from "./run.js"
 *
 * @typedef {object} Branch One route in the tree of routes.
 * @property {number} moment
 * @property {number} fork How many cells it shares with the route before it.
 * @property {number[]} cells The last shared cell, if there is one, and then its own.
 * @property {number} moves
 * @property {boolean} best It was the best so far.
 */

import { NOWHERE } from "../maze.js";
import { CallStack, List } from "./lists.js";
import { reader } from "./run.js";
import { fill } from "./words.js";

export class Ledger {
  /** The moment of each step. Step 0 is before the first moment. */
  steps = [-1];
  /** @type {Record<string, List>} */
  lists = {};
  /** @type {Branch[]} */
  branches = [];
  #cursors = { head: NOWHERE, tip: NOWHERE };

  /** @param {Run} run */
  constructor(run) {
    const { kinds, moments } = run;
    this.run = run;
    for (const panel of run.panels) {
      this.lists[panel.name] = new (panel.name === "calls" ? CallStack : List)(panel, run);
    }
    const heads = new Int32Array(moments.length + 1).fill(NOWHERE);
    const tips = new Int32Array(moments.length);
    /** @type {Run["facts"]} The run's own, and where the cursors stand. `from` is the head before. */
    this.facts = { ...run.facts, from: heads, head: heads.subarray(1), tip: tips };

    const entries = kinds.map(({ does }) => does.flatMap((each) => this.#entry(each) ?? []));
    for (let moment = 0; moment < moments.length; moment++) {
      for (const enter of entries[moments[moment]]) enter(moment);
      heads[moment + 1] = this.#cursors.head;
      tips[moment] = this.#cursors.tip;
      if (kinds[moments[moment]].pace === "step") this.steps.push(moment);
    }
  }

  get calls() {
    const { calls } = this.lists;
    if (!(calls instanceof CallStack)) throw new Error("The run has no call stack");
    return calls;
  }

  /**
   * Some frames as a route that forks from another.
   * @param {number} moment
   * @param {number[]} frames Oldest first.
   * @param {Branch} [before]
   * @returns {Branch}
   */
  branchOf(moment, frames, before, best = false) {
    const { calls } = this;
    const fork = frames.findLastIndex((frame) => calls.came[frame] <= (before?.moment ?? -1)) + 1;
    const cells = frames.slice(Math.max(fork - 1, 0)).map((frame) => calls.cell(frame));
    return { moment, fork, cells, moves: frames.length - 1, best };
  }

  /** What an operation enters here. The board's are left to `State`. @type {(operation: Operation) => ((moment: number) => unknown) | undefined} */
  #entry(operation) {
    const { lists, facts, branches } = this;
    switch (operation.op) {
      case "Point": {
        const cell = operation.cell === "caller" ? this.#caller : reader(facts, operation.cell);
        return (moment) => {
          this.#cursors[operation.cursor] = cell(moment);
        };
      }
      case "Add": {
        const [list, name] = [lists[operation.panel], reader(facts, operation.name)];
        return (moment) => list.addNamed(moment, operation.text, name(moment));
      }
      case "Remove": {
        const [list, name] = [lists[operation.panel], reader(facts, operation.name)];
        return (moment) => list.removeNamed(moment, name(moment));
      }
      case "Print":
        return (moment) => lists.output[operation.joins ? "extend" : "add"](moment, operation.text);
      case "Call":
        return (moment) => this.calls.call(moment, operation.text);
      case "Local": {
        const { name, text } = operation;
        if (!name.includes("{")) return (moment) => this.calls.change(moment, name, text);
        return (moment) => this.calls.change(moment, fill(this, name, moment), text);
      }
      case "Return":
        return (moment) => this.calls.return(moment, operation.text);
      case "Branch":
        return (moment) =>
          branches.push(this.branchOf(moment, this.calls.open, branches.at(-1), operation.best));
    }
  }

  /** The cell of the call that is now on top. */
  #caller = () => {
    const frame = this.calls.open.at(-1);
    return frame === undefined ? NOWHERE : this.calls.cell(frame);
  };
}
