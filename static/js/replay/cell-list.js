/**
 * A solver's stacks, queues and lists.
 * @import {ListRule} from "./trace.js"
 * @typedef {{cell: number, score: number, distance: number, step: number}} Entry
 */

/** A list whose last cell, or whose first, goes next. */
export class CellList {
  /** @type {number[]} */
  cells = [];
  /** Where the first goes next: how many have gone. */
  #gone = 0;

  /** @param {ListRule} rule */
  constructor(rule) {
    this.rule = rule;
  }

  get size() {
    return this.cells.length - this.#gone;
  }

  /** The cell that is `turn` places from going next. @param {number} turn */
  at(turn) {
    return this.cells[this.rule.next === "first" ? this.#gone + turn : this.size - 1 - turn];
  }

  pop() {
    if (this.rule.next === "first") this.#gone++;
    else this.cells.pop();
  }

  /** @returns {CellList} */
  copy() {
    return Object.assign(new CellList(this.rule), { cells: this.cells.slice(this.#gone) });
  }
}

/** A list whose lowest score goes next. It is a binary heap, sorted only as far as it is read. */
export class ScoredList extends CellList {
  /** @type {Entry[]} */
  heap = [];
  /** @type {{sorted: Entry[], rest: Entry[]} | undefined} */
  #read;

  get size() {
    return this.heap.length;
  }

  /** @param {number} turn */
  entry(turn) {
    this.#read ??= { sorted: [], rest: this.heap.slice() };
    const { sorted, rest } = this.#read;
    while (sorted.length <= turn) sorted.push(takeLowest(rest));
    return sorted[turn];
  }

  /** @param {number} turn */
  at(turn) {
    return this.entry(turn).cell;
  }

  /** @param {Entry} entry */
  insert(entry) {
    const { heap } = this;
    let at = heap.length;
    for (; at > 0 && isBefore(entry, heap[(at - 1) >> 1]); at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = entry;
    this.#read = undefined;
  }

  pop() {
    takeLowest(this.heap);
    this.#read = undefined;
  }

  copy() {
    return Object.assign(new ScoredList(this.rule), { heap: this.heap.slice() });
  }
}

/** @type {(a: Entry, b: Entry) => boolean} */
const isBefore = (a, b) => (a.score - b.score || a.distance - b.distance || a.step - b.step) < 0;

/** @param {Entry[]} heap */
function takeLowest(heap) {
  const [lowest, last] = [heap[0], heap.pop()];
  if (!last || !heap.length) return lowest;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
    if (!isBefore(heap[child], last)) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return lowest;
}
