/**
 * Which part of the maze is in view, and how large.
 * @import {Place} from "../maze.js"
 */

import { clamp } from "../dom.js";

/** In the screen's own pixels. Smaller cells are blended. */
export const SMALLEST_SHARP = 2;

export class Camera {
  rows = 1;
  cols = 1;
  /** The viewport, a cell's side, and the maze's corner within the viewport: all in CSS pixels. */
  width = 1;
  height = 1;
  size = 1;
  largestSize = 1;
  x = 0;
  y = 0;
  /** The side that zooming has asked for. Zero means that the maze fits. */
  #wanted = 0;

  get zoomed() {
    return this.#wanted > 0;
  }

  /** The zoom and the position, which can be set again to come back to them. */
  get view() {
    return { wanted: this.#wanted, size: this.size, x: this.x, y: this.y };
  }

  set view({ wanted, size, x, y }) {
    [this.#wanted, this.size, this.x, this.y] = [wanted, size, x, y];
  }

  fit() {
    this.#wanted = 0;
    this.pan(0, 0);
  }

  /** Zoom, keeping the point (x, y) still. @type {(factor: number, x?: number, y?: number) => void} */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const [across, down] = [(x - this.x) / this.size, (y - this.y) / this.size];
    const wanted = Math.min((this.#wanted || this.#fitting) * factor, this.largestSize);
    this.#wanted = wanted > this.#fitting ? wanted : 0;
    this.pan(0, 0);
    this.pan(x - across * this.size - this.x, y - down * this.size - this.y);
  }

  /** Move the view, but never off the maze. @type {(right: number, down: number) => void} */
  pan(right, down) {
    const size = Math.max(this.#wanted, this.#fitting);
    // Whole device pixels keep the cells sharp and equal. Unequal ones would beat into false bands.
    const pixels = size * devicePixelRatio;
    this.size = pixels < SMALLEST_SHARP ? size : Math.floor(pixels) / devicePixelRatio;
    this.x = settle(this.x + right, this.width - this.cols * this.size);
    this.y = settle(this.y + down, this.height - this.rows * this.size);
  }

  /** Bring a place to the middle if it is near the edge or out of view. @param {Place} place */
  reveal([row, col]) {
    /** @type {(at: number, room: number) => number} */
    const shift = (at, room) => (at < this.size || at > room - this.size ? room / 2 - at : 0);
    const [x, y] = [this.x + (col + 0.5) * this.size, this.y + (row + 0.5) * this.size];
    this.pan(shift(x, this.width), shift(y, this.height));
  }

  /** @type {(x: number, y: number) => Place} */
  placeAt(x, y) {
    return [Math.floor((y - this.y) / this.size), Math.floor((x - this.x) / this.size)];
  }

  /** The rows and columns in view. `bottom` and `right` are one past the last. */
  get visible() {
    const [top, left] = this.placeAt(0, 0).map((first) => Math.max(first, 0));
    const [row, col] = this.placeAt(this.width, this.height);
    return { top, left, bottom: Math.min(row + 1, this.rows), right: Math.min(col + 1, this.cols) };
  }

  get #fitting() {
    return Math.min(this.width / this.cols, this.height / this.rows, this.largestSize);
  }
}

/** Centre a maze that has room to spare. @type {(corner: number, spare: number) => number} */
const settle = (corner, spare) => Math.round(spare >= 0 ? spare / 2 : clamp(corner, spare, 0));
