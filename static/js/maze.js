/**
 * Mazes in the browser. A cell is one number, row * cols + col, and NOWHERE is no cell.
 * @typedef {{rows: number, cols: number, walls: Uint8Array, start: number, goal: number}} Maze
 * @typedef {[row: number, col: number]} Place A position that may lie outside the maze.
 */

export const [ROAD, WALL, ROUTE, DEAD_END, GOAL] = [0, 1, 2, 3, 6];
export const NOWHERE = -1;

/** A way is an index into each of these. */
export const WAYS = "DRUL";
export const WORDS = ["down", "right", "up", "left"];
export const ARROWS = "↓→↑←";
const DOWN = [1, 0, -1, 0];
const RIGHT = [0, 1, 0, -1];

/** @type {(maze: Maze, cell: number) => Place} */
export const placeOf = ({ cols }, cell) => [Math.floor(cell / cols), cell % cols];

/** @type {(maze: Maze, place: Place) => number} */
export const cellAt = ({ rows, cols }, [row, col]) =>
  row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NOWHERE;

/** @type {(maze: Maze, cell: number) => string} */
export const label = (maze, cell) => `(${placeOf(maze, cell)})`;

/** @type {(maze: Maze, cell: number, way: number) => number} */
export function neighbour(maze, cell, way) {
  const [row, col] = placeOf(maze, cell);
  return cellAt(maze, [row + DOWN[way], col + RIGHT[way]]);
}

/** @type {(maze: Maze, from: number, to: number) => number} */
export const distance = ({ cols }, from, to) =>
  Math.abs(Math.floor(from / cols) - Math.floor(to / cols)) + Math.abs((from % cols) - (to % cols));

/**
 * The way from a cell to its neighbour. A leap to the far side counts as wrapping round.
 * @type {(maze: Maze, from: number, to: number) => number}
 */
export function wayTo({ cols }, from, to) {
  const gap = Math.abs(to - from);
  const vertical = gap >= cols;
  const onward = to > from === (gap === (vertical ? cols : 1));
  return (vertical ? 0 : 1) + (onward ? 0 : 2);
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
  const walls = new Uint8Array(rows * cols);
  for (let row = 0; row < Math.min(rows, maze.rows); row++) {
    const first = row * maze.cols;
    walls.set(maze.walls.subarray(first, first + Math.min(cols, maze.cols)), row * cols);
  }
  const [start, goal] = [maze.start, maze.goal].map((cell) => {
    const [row, col] = placeOf(maze, cell);
    return Math.min(row, rows - 1) * cols + Math.min(col, cols - 1);
  });
  walls[start] = walls[goal] = ROAD;
  return { rows, cols, walls, start, goal };
}

/**
 * A map in the notation of 3 visited, 6 entrance, 9 exit.
 * @type {(maze: Maze, digits: Uint8Array) => Uint8Array}
 */
export function inTextbook(maze, digits) {
  const shown = digits.map((digit) => (digit === ROUTE ? DEAD_END : digit));
  shown[maze.start] = 6;
  shown[maze.goal] = 9;
  return shown;
}

/** @type {(maze: Maze, digits: Uint8Array) => string} */
export const asText = ({ rows, cols }, digits) =>
  Array.from({ length: rows }, (_, row) =>
    digits.subarray(row * cols, (row + 1) * cols).join(" "),
  ).join("\n");
