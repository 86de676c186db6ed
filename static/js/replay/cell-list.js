/**
 * A solver's stack, queue or list.
 * @import {ListRule} from "./trace.js"
 */

export class CellList {
  /** @type {number[]} */
  cells = [];
  /** Where the lowest goes next: each cell's rank. Both are sorted, with the lowest at the end. */
  ranks = /** @type {number[]} */ ([]);
  /** Where the first goes next: how many have gone. */
  #gone = 0;

  /** @param {ListRule} rule */
  constructor(rule) {
    this.rule = rule;
  }

  get size() {
    return this.cells.length - this.#gone;
  }

  /** Where in `cells` the one stands that is `turn` places from going next. @param {number} turn */
  indexOf(turn) {
    return this.rule.next === "first" ? this.#gone + turn : this.cells.length - 1 - turn;
  }

  /** @param {number} cell */
  push(cell) {
    this.cells.push(cell);
  }

  /** Put a cell in its place by rank. It goes after its equals. @type {(cell: number, rank: number) => void} */
  insert(cell, rank) {
    let [low, high] = [0, this.ranks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ranks[middle] > rank) low = middle + 1;
      else high = middle;
    }
    this.cells.splice(low, 0, cell);
    this.ranks.splice(low, 0, rank);
  }

  pop() {
    if (this.rule.next === "first") this.#gone++;
    else this.cells.pop();
    if (this.rule.next === "lowest") this.ranks.pop();
  }

  copy() {
    const copy = new CellList(this.rule);
    copy.cells = this.cells.slice(this.#gone);
    copy.ranks = this.ranks.slice();
    return copy;
  }
}
