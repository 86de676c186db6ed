/**
 * Drawing: tools, strokes, undo and redo.
 * @import {Maze, Place} from "./maze.js"
 * @typedef {{before: Maze, last: Place, paint: number, end?: "start" | "goal"}} Stroke
 */

import { decode, encode } from "./link.js";
import { cellAt, line, NOWHERE, ROAD, WALL } from "./maze.js";

const LONGEST_HISTORY = 500;

/** Sends "draw" whenever the maze changes, and "commit" when a change is whole. */
export class Editor extends EventTarget {
  tool = "wall";
  /** The history holds link codes: they are small, and equal exactly when their mazes are. */
  past = /** @type {string[]} */ ([]);
  future = /** @type {string[]} */ ([]);
  /** @type {Stroke | undefined} */
  #stroke;

  /** @param {Maze} maze */
  constructor(maze) {
    super();
    this.maze = maze;
    this.code = encode(maze);
  }

  /** Begin a stroke. What it does is settled by the tool and by the cell that it begins on. */
  press(/** @type {Place} */ place, tool = this.tool) {
    const before = this.maze;
    const cell = cellAt(before, place);
    if (cell === NOWHERE || tool === "pan") return false;
    const grabbed = cell === before.goal ? "goal" : cell === before.start ? "start" : undefined;
    const end = tool === "start" || tool === "goal" ? tool : grabbed;
    const paint = tool === "erase" || before.walls[cell] === WALL ? ROAD : WALL;
    this.#stroke = { before, last: place, paint, end };
    this.drag(place);
    return true;
  }

  /** @param {Place} place */
  drag(place) {
    if (!this.#stroke) return;
    const { before, last, paint, end } = this.#stroke;
    const { maze } = this;
    this.#stroke.last = place;
    if (end) {
      const cell = cellAt(maze, place);
      if (cell === NOWHERE || cell === maze[end]) return;
      // Starting from `before` puts back each wall that the end only passed over.
      this.#draw({ ...before, [end]: cell, walls: before.walls.with(cell, ROAD) });
      return;
    }
    const cells = line(last, place)
      .map((passed) => cellAt(maze, passed))
      .filter((cell) => ![NOWHERE, maze.start, maze.goal].includes(cell))
      .filter((cell) => maze.walls[cell] !== paint);
    if (!cells.length) return;
    const walls = maze.walls.slice();
    for (const cell of cells) walls[cell] = paint;
    this.#draw({ ...maze, walls });
  }

  release() {
    this.#stroke = undefined;
    const code = encode(this.maze);
    if (code !== this.code) {
      this.past = [...this.past.slice(-LONGEST_HISTORY), this.code];
      this.future = [];
      this.code = code;
    }
    this.dispatchEvent(new Event("commit"));
  }

  abandon() {
    if (this.#stroke && this.#stroke.before !== this.maze) this.#draw(this.#stroke.before);
    this.release();
  }

  /** Take another maze, as one step that can be undone. @param {Maze} maze */
  replace(maze) {
    this.#draw(maze);
    this.release();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @type {(from: string[], to: string[]) => void} */
  #travel(from, to) {
    const code = this.#stroke ? undefined : from.pop();
    if (!code) return;
    to.push(this.code);
    this.code = code;
    this.replace(decode(code));
  }

  /** @param {Maze} maze */
  #draw(maze) {
    this.maze = maze;
    this.dispatchEvent(new Event("draw"));
  }
}
