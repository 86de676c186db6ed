/**
 * A maze that strokes change.
 * @import {Maze, Place} from "./maze.js"
 * @typedef {{wall?: number, mud?: number}} Brush What a stroke writes. It leaves the rest alone.
 * @typedef {{before: Maze, last: Place, brush: Brush, end?: "start" | "goal"}} Stroke
 */

import { cellAt, line, NOWHERE, ROAD, WALL } from "./maze.js";

/** Sends "draw" whenever the maze changes, and "commit" when a change is whole. */
export class Sketch extends EventTarget {
  /** The tools that can draw on it. */
  tools = ["wall", "erase", "start", "goal"];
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
    if (cell === NOWHERE || !this.tools.includes(tool)) return false;
    const grabbed = cell === before.goal ? "goal" : cell === before.start ? "start" : undefined;
    const placed = tool === "start" || tool === "goal" ? tool : undefined;
    const end = tool === "wall" ? grabbed : placed;
    this.#stroke = { before, last: place, brush: brushFor(tool, before, cell), end };
    this.drag(place);
    return true;
  }

  /** @param {Place} place */
  drag(place) {
    if (!this.#stroke) return;
    const { before, last, brush, end } = this.#stroke;
    const { maze } = this;
    this.#stroke.last = place;
    if (end) {
      const cell = cellAt(maze, place);
      if (cell === NOWHERE || cell === maze[end]) return;
      // Starting from `before` puts back each wall that the end only passed over.
      this.#draw({ ...before, [end]: cell, walls: before.walls.with(cell, ROAD) });
      return;
    }
    const changes = line(last, place)
      .map((passed) => cellAt(maze, passed))
      .filter((cell) => cell !== NOWHERE)
      .map((cell) => brushed(maze, cell, brush))
      .filter(
        ({ cell, wall, mud }) => wall !== maze.walls[cell] || mud !== (maze.mud?.[cell] ?? 0),
      );
    if (!changes.length) return;
    const walls = maze.walls.slice();
    const mud = maze.mud?.slice() ?? (brush.mud ? new Uint8Array(walls.length) : undefined);
    for (const change of changes) {
      walls[change.cell] = change.wall;
      if (mud) mud[change.cell] = change.mud;
    }
    this.#draw({ ...maze, walls, mud });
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

/** A stroke that begins on its tool's own ground takes that away. @type {(tool: string, maze: Maze, cell: number) => Brush} */
function brushFor(tool, { walls, mud }, cell) {
  if (tool === "erase") return { wall: ROAD, mud: 0 };
  if (tool === "mud") return { mud: mud?.[cell] ? 0 : 1 };
  return { wall: walls[cell] === WALL ? ROAD : WALL };
}

/**
 * A cell once a brush has passed. No wall stands on an end, and no mud lies under a wall.
 * @type {(maze: Maze, cell: number, brush: Brush) => Required<Brush> & {cell: number}}
 */
function brushed({ walls, mud, start, goal }, cell, brush) {
  const wall = cell === start || cell === goal ? walls[cell] : (brush.wall ?? walls[cell]);
  return { cell, wall, mud: wall ? 0 : (brush.mud ?? mud?.[cell] ?? 0) };
}
