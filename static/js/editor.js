/**
 * Drawing, with undo and redo.
 * @import {Maze} from "./maze.js"
 */

import { decode, encode } from "./link.js";
import { Sketch } from "./sketch.js";
import { Trail } from "./trail.js";

export class Editor extends Sketch {
  /** @param {Maze} maze */
  constructor(maze) {
    super(maze);
    this.tools.push("mud");
    this.trail = new Trail(encode(maze));
  }

  /** The link code of the maze, as of the last whole change. */
  get code() {
    return this.trail.present.code;
  }

  release() {
    this.trail.add(encode(this.maze));
    super.release();
  }

  undo() {
    this.#travel("past");
  }

  redo() {
    this.#travel("future");
  }

  /** @param {"past" | "future"} way */
  #travel(way) {
    if (!this.inStroke && this.trail.travel(way)) this.replace(decode(this.code));
  }
}
