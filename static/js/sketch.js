/**
 * A maze that strokes change.
 * @import {Maze, Place} from "./maze.js"
 * @typedef {{before: Maze, last: Place, paint: number, end?: "start" | "goal"}} Stroke
 */

import { cellAt, line, NOWHERE, ROAD, WALL } from "./maze.js";

/** Sends "draw" whenever the maze changes, and "commit" when a change is whole. */
export class Sketch extends EventTarget {
  /** @type {Stroke | undefined} */
  #stroke;

  /** @param {Maze} maze */
  constructor(maze) {
    super();
    this.maze = maze;
  }

  get inStroke() {
    return !!this.#stroke;
  }

  /**
   * Begin a stroke. What it does is settled by the tool and by the cell that it begins on.
   * @type {(place: Place, tool: string) => boolean}
   */
  press(place, tool) {
    const before = this.maze;
    const cell = cellAt(before, place);
    if (cell === NOWHERE || !tool || tool === "pan") return false;
    const grabbed = cell === before.goal ? "goal" : cell === before.start ? "start" : undefined;
    const placed = tool === "start" || tool === "goal" ? tool : undefined;
    const end = tool === "wall" ? grabbed : placed;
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

  /** @param {Maze} maze */
  #draw(maze) {
    this.maze = maze;
    this.dispatchEvent(new Event("draw"));
  }
}
