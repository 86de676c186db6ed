/**
 * Mazes in the browser. A cell is one number, row * cols + col, and NOWHERE is no cell.
 * @typedef {{rows: number, cols: number, walls: Uint8Array, mud?: Uint8Array, start: number, goal: number}} Maze
 * @typedef {[row: number, col: number]} Place A position that may lie outside the maze.
 * @typedef {Record<number, {text: string, colour: number}>} Symbols How each value in a map looks.
 * @typedef {Uint8Array | Int32Array} Digits A map: a value for each cell.
 */

import { tr } from "./translations.js";

export const [ROAD, WALL, ROUTE, DEAD_END, GOAL] = [0, 1, 2, 3, 6];
export const NOWHERE = -1;

/** @type {(digit: number, colour?: number) => [number, Symbols[number]]} */
const digitSymbol = (digit, colour = digit) => [digit, { text: String(digit), colour }];
const BARE = [digitSymbol(ROAD), digitSymbol(WALL)];
export const BARE_SYMBOLS = Object.fromEntries(BARE);
export const TEXTBOOK_SYMBOLS = Object.fromEntries([
  ...BARE,
  digitSymbol(3),
  digitSymbol(6, ROUTE),
  digitSymbol(9, GOAL),
]);

/** A way is an index into each of these. The four diagonals come last. */
export const WORDS = [
  tr("down"),
  tr("right"),
  tr("up"),
  tr("left"),
  tr("down-right"),
  tr("up-right"),
  tr("up-left"),
  tr("down-left"),
];
export const ARROWS = "↓→↑←↘↗↖↙";
export const DOWN = [1, 0, -1, 0, 1, -1, -1, 1];
export const RIGHT = [0, 1, 0, -1, 1, 1, -1, -1];
export const FIRST_DIAGONAL = 4;

/** @param {Maze} maze */
export const hasMud = ({ mud }) => !!mud?.includes(1);

/** @type {(maze: Maze, cell: number) => Place} */
export const placeOf = ({ cols }, cell) => [Math.floor(cell / cols), cell % cols];

/** @type {(maze: Maze, place: Place) => number} */
export const cellAt = ({ rows, cols }, [row, col]) =>
  row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NOWHERE;

/** @type {(maze: Maze, cell: number) => string} */
export const label = (maze, cell) => `(${placeOf(maze, cell)})`;

/** The way that a cell lies from one that it touches, or -1. @type {(maze: Maze, from: number, to: number) => number} */
export function wayTo({ cols }, from, to) {
  const down = Math.floor(to / cols) - Math.floor(from / cols);
  const right = (to % cols) - (from % cols);
  return DOWN.findIndex((_, way) => DOWN[way] === down && RIGHT[way] === right);
}

/**
 * The places from one to another, each sharing a side with the last, so that a wall has no gap.
 * @type {(from: Place, to: Place) => Place[]}
 */
export function line([row, col], [lastRow, lastCol]) {
  const [down, across] = [Math.abs(lastRow - row), Math.abs(lastCol - col)];
  /** @type {Place[]} */
  const places = [[row, col]];
  for (let y = 0, x = 0; y < down || x < across; ) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    places.push([row + y * Math.sign(lastRow - row), col + x * Math.sign(lastCol - col)]);
  }
  return places;
}

/**
 * The same drawing at another size. An end that is cut off moves to the nearest cell left.
 * @type {(maze: Maze, rows: number, cols: number) => Maze}
 */
export function resized(maze, rows, cols) {
  /** @param {Uint8Array} cells */
  const recut = (cells) => {
    const layer = new Uint8Array(rows * cols);
    for (let row = 0; row < Math.min(rows, maze.rows); row++) {
      const first = row * maze.cols;
      layer.set(cells.subarray(first, first + Math.min(cols, maze.cols)), row * cols);
    }
    return layer;
  };
  const [walls, mud] = [recut(maze.walls), maze.mud && recut(maze.mud)];
  const [start, goal] = [maze.start, maze.goal].map((cell) => {
    const [row, col] = placeOf(maze, cell);
    return Math.min(row, rows - 1) * cols + Math.min(col, cols - 1);
  });
  walls[start] = walls[goal] = ROAD;
  return { rows, cols, walls, mud, start, goal };
}

/**
 * A map in the notation of 3 visited, 6 entrance, 9 exit.
 * @type {(maze: Maze, digits: Digits) => Digits}
 */
export function inTextbook(maze, digits) {
  const shown = digits.map((digit) => (digit === ROUTE ? DEAD_END : digit));
  shown[maze.start] = 6;
  shown[maze.goal] = 9;
  return shown;
}

/** @type {(maze: Maze, digits: Digits) => string} */
export const asText = ({ rows, cols }, digits) =>
  Array.from({ length: rows }, (_, row) =>
    digits.subarray(row * cols, (row + 1) * cols).join(" "),
  ).join("\n");
