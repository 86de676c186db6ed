/**
 * Paints a small maze as a real grid, which screen readers can walk through.
 * @import {Maze} from "../maze.js"
 * @import {Painter} from "./board.js"
 */

import { all } from "../dom.js";
import { tr } from "../translations.js";

const SMALLEST_LETTERED = 11;
const ENDS = ["", tr("start"), tr("goal"), tr("start and goal")];
let grids = 0;

/** @implements {Painter} */
export class GridPainter {
  /** @type {HTMLElement[]} */
  #cells;
  #looks;
  #id = `grid${grids++}`;

  /**
   * @param {Maze} maze
   * @param {HTMLElement} [rendered] The server's grid of this maze, if there is one.
   */
  constructor(maze, rendered) {
    this.element = rendered ?? build(maze);
    this.#cells = all("[role=gridcell]", this.element);
    this.#looks = new Array(this.#cells.length).fill("");
  }

  /** @type {Painter["paint"]} */
  paint({ maze, digits, symbols, lettered }, camera) {
    const { style, dataset } = this.element;
    style.setProperty("--cell", `${camera.size}px`);
    style.translate = `${camera.x}px ${camera.y}px`;
    dataset.lettered = String(lettered && camera.size >= SMALLEST_LETTERED);
    this.#cells.forEach((element, cell) => {
      const { text, colour } = symbols[digits[cell]];
      const end = (cell === maze.start ? 1 : 0) + (cell === maze.goal ? 2 : 0);
      const mud = maze.mud?.[cell] ?? 0;
      const look = `${end}${mud}${colour}${text}`;
      if (this.#looks[cell] === look) return;
      this.#looks[cell] = look;
      element.className = `d${colour}`;
      element.classList.toggle("long", text.length > 2);
      element.classList.toggle("mud", !!mud);
      element.textContent = text;
      const facts = [ENDS[end], mud && tr("mud")];
      element.ariaDescription = facts.filter(Boolean).join(", ") || null;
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
