/**
 * The board at one moment of a run.
 * @import {Ledger} from "./ledger.js"
 * @import {Layer, Operation} from "./run.js"
 * @typedef {Record<Exclude<Layer, "number">, Int32Array> & {number: Float64Array}} Layers
 *   Each has a value for every cell, or none if unused.
 */

import { NOWHERE } from "../maze.js";
import { reader } from "./run.js";

export class State {
  /** The last moment that has been applied. */
  now = -1;
  /** @type {Layers} */
  layers;
  #changes;

  /** @param {Ledger} ledger */
  constructor({ run, facts }) {
    this.run = run;
    this.facts = facts;
    const operations = run.kinds.flatMap(({ does }) => does);
    /** @param {Layer} layer */
    const sizeOf = (layer) => {
      const used = operations.some((each) => "layer" in each && each.layer === layer);
      return used ? run.maze.walls.length : 0;
    };
    const symbol = new Int32Array(run.maps.first ?? run.maze.walls);
    const outline = new Int32Array(sizeOf("outline")).fill(NOWHERE);
    const number = new Float64Array(sizeOf("number")).fill(NOWHERE);
    const parent = new Int32Array(sizeOf("parent")).fill(NOWHERE);
    this.layers = { symbol, outline, number, parent };
    this.#changes = run.kinds.map(({ does }) => does.flatMap((each) => this.#change(each) ?? []));
  }

  /** One of this moment's facts, such as the cells "cell", "from", "head" and "tip". @param {string} name */
  cell(name) {
    return this.facts[name][this.now] ?? NOWHERE;
  }

  /** The cells that the thread runs through, from its tip back. */
  thread(longest = this.layers.parent.length) {
    const cells = [];
    let cell = this.cell("tip");
    for (; cell >= 0 && cells.length < longest; cell = this.layers.parent[cell]) cells.push(cell);
    return cells;
  }

  /** @param {number} moment */
  advanceTo(moment) {
    const { moments } = this.run;
    while (this.now < moment) {
      this.now++;
      for (const change of this.#changes[moments[this.now]]) change(this.now);
    }
  }

  /** A copy of the board. */
  checkpoint() {
    return { now: this.now, layers: Object.values(this.layers).map((layer) => layer.slice()) };
  }

  /** @param {ReturnType<State["checkpoint"]>} checkpoint */
  restore({ now, layers }) {
    this.now = now;
    for (const [at, layer] of Object.values(this.layers).entries()) layer.set(layers[at]);
  }

  /** What an operation does to the board. @type {(operation: Operation) => ((moment: number) => void) | undefined} */
  #change(operation) {
    if (operation.op === "Set") {
      const layer = this.layers[operation.layer];
      const [cell, value] = [operation.cell, operation.value].map((it) => reader(this.facts, it));
      return (moment) => {
        layer[cell(moment)] = value(moment);
      };
    }
    if (operation.op === "Paint") {
      const [layer, { map }] = [this.layers[operation.layer], operation];
      return () => (map ? layer.set(this.run.maps[map]) : layer.fill(NOWHERE));
    }
  }
}
