/**
 * The keyboard on the board: a cursor that does all that the mouse can.
 * @import {Board} from "./board.js"
 * @import {Pen} from "./gestures.js"
 */

import { announce, clamp } from "../dom.js";
import { keyOf } from "../keys.js";
import { cellAt, placeOf } from "../maze.js";
import { tr } from "../translations.js";
import { ZOOM_STEP } from "./gestures.js";

/** @type {Record<string, number[]>} */
const MOVES = {
  ArrowDown: [1, 0],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
  PageDown: [10, 0],
  PageUp: [-10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
/** @type {Record<string, number>} */
const ZOOMS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 };
/** @type {Record<string, string>} */
const TOOLS = { s: "start", g: "goal", m: "mud" };

/** @type {(board: Board, pen?: Pen) => void} */
export function listenToKeys(board, pen) {
  let drawing = false;
  const here = () => placeOf(board.maze, board.cursor);
  const lift = () => {
    if (drawing) pen?.release();
    drawing = false;
  };
  const describe = () => {
    const { maze, cursor } = board;
    const end = cursor === maze.start ? tr("the start") : cursor === maze.goal && tr("the goal");
    const facts = [board.describe(cursor), maze.mud?.[cursor] && tr("in mud"), end];
    announce(facts.filter(Boolean).join(", "));
  };

  board.element.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const tool = TOOLS[key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in MOVES) {
      const { rows, cols } = board.maze;
      const [[row, col], [down, right]] = [here(), MOVES[key]];
      if (event.shiftKey && !drawing) drawing = !!pen?.press([row, col]);
      const [toRow, toCol] = [clamp(row + down, 0, rows - 1), clamp(col + right, 0, cols - 1)];
      board.point(cellAt(board.maze, [toRow, toCol]));
      if (drawing) pen?.drag(here());
      describe();
    } else if (key === " " || key === "Enter" || tool) {
      lift();
      drawing = !!pen?.press(here(), { tool });
      if (drawing) describe();
      else if (!tool && !event.repeat) pen?.tap(here());
      lift();
    } else if (key in ZOOMS && board.zoomable) {
      board.camera.zoom(ZOOMS[key]);
      board.point(board.cursor);
    } else return;
    event.preventDefault();
  });
  board.element.addEventListener("keyup", (event) => event.shiftKey || lift());
  board.element.addEventListener("focusout", lift);
}
