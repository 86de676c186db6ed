/**
 * Paints a small maze as a real grid, which screen readers can walk through.
 * @import {Maze} from "../maze.js"
 * @import {Painter} from "./board.js"
 */

import { all } from "../dom.js";
import { textbookColour } from "./palette.js";

let grids = 0;

/** @implements {Painter} */
export class GridPainter {
  /** @type {HTMLElement[]} */
  #cells;
  #classes;
  #id = `grid${grids++}`;

  /**
   * @param {Maze} maze
   * @param {HTMLElement} [rendered] The server's grid of this maze, if there is one.
   */
  constructor(maze, rendered) {
    this.element = rendered ?? build(maze);
    this.#cells = all("[role=gridcell]", this.element);
    this.#classes = new Array(this.#cells.length).fill(-1);
  }

  /** @type {Painter["paint"]} */
  paint({ maze, digits, textbook }, camera) {
    const { style, dataset } = this.element;
    style.setProperty("--cell", `${camera.size}px`);
    style.translate = `${camera.x}px ${camera.y}px`;
    dataset.tiny = String(camera.size < 11);
    this.#cells.forEach((element, cell) => {
      const digit = digits[cell];
      const colour = textbook ? textbookColour(digit) : digit;
      const end = (cell === maze.start ? 1 : 0) + (cell === maze.goal ? 2 : 0);
      const look = end * 100 + colour * 10 + digit;
      if (this.#classes[cell] === look) return;
      this.#classes[cell] = look;
      element.className = `d${colour}`;
      element.textContent = String(digit);
      element.ariaDescription = [null, "start", "goal", "start and goal"][end];
    });
  }

  /** @type {Painter["point"]} */
  point(cell) {
    this.#cells[cell].id = `${this.#id}-${cell}`;
    this.element.setAttribute("aria-activedescendant", this.#cells[cell].id);
  }
}

/** @param {Maze} maze */
function build({ rows, cols }) {
  const grid = document.createElement("div");
  grid.role = "grid";
  grid.innerHTML = `<div role="row">${'<div role="gridcell"></div>'.repeat(cols)}</div>`.repeat(
    rows,
  );
  return grid;
}
