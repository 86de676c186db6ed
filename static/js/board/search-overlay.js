/**
 * A search as it lies over the cells: its tree, its outlines, its thread and its head.
 * @import {State} from "../replay/state.js"
 * @import {Easel} from "./easel.js"
 */

import { DOWN, FIRST_DIAGONAL, NOWHERE, RIGHT, ROAD, ROUTE, WALL, wayTo } from "../maze.js";
import { SMALLEST_BEAD, SMALLEST_DETAIL, SMALLEST_NUMBER } from "./easel.js";

const LONGEST_TINY_THREAD = 10_000;

/** @param {Easel} easel */
const threadWidth = ({ size }) => Math.max(size * 0.09, 2);

/** @type {(state: State, a: number, b: number) => boolean} */
function oneMoveApart({ run }, a, b) {
  const way = wayTo(run.maze, a, b);
  return way >= 0 && (way < FIRST_DIAGONAL || run.diagonals);
}

/**
 * @param {Easel} easel
 * @param {State} state
 * @param {number} from Where the head was.
 * @param {number} glide How far it has come, from 0 to 1.
 */
export function drawSearch(easel, state, from, glide) {
  const { legend } = state.run;
  const { outline, parent } = state.layers;
  if (easel.size >= SMALLEST_DETAIL) {
    if (legend.parent) drawTree(easel, parent);
    if (legend.outline) drawOutlines(easel, outline);
  }
  drawThreadAndHead(easel, state, from, glide);
}

/** @type {(easel: Easel, state: State, from: number, glide: number) => void} */
function drawThreadAndHead(easel, state, from, glide) {
  const { parent } = state.layers;
  const head = state.cell("head");
  const walked = from !== NOWHERE && head !== NOWHERE && oneMoveApart(state, from, head);
  const [fromX, fromY] = easel.centre(walked ? from : head);
  const [toX, toY] = easel.centre(head);
  const [x, y] = [fromX + (toX - fromX) * glide, fromY + (toY - fromY) * glide];
  const thread = state.thread(easel.size < SMALLEST_DETAIL ? LONGEST_TINY_THREAD + 1 : undefined);
  // While the head glides, the thread's last piece ends on it: so it pays out and reels back.
  const [paysOut, reelsBack] = [parent[head] === from, parent[from] === head];
  const loose = walked && glide < 1 && thread[0] === head && (paysOut || reelsBack);
  const held = loose && paysOut ? thread.slice(1) : thread;
  drawThread(easel, state, held);
  if (loose) {
    easel.link(easel.centre(held[0]), [x, y]);
    easel.stroke(easel.palette.thread, threadWidth(easel));
  }
  if (head === NOWHERE) return;
  const radius = Math.max(easel.size * 0.35, 5);
  easel.pen.arc(x, y, radius, 0, 2 * Math.PI);
  const colour = (easel.size >= SMALLEST_BEAD && easel.digitColour(head)) || easel.palette.ink;
  easel.stroke(colour, Math.max(easel.size * 0.06, 2));
  if (state.run.legend.facing) drawNose(easel, [x, y], radius, state.cell("facing"));
}

/** A point on the head's ring, which shows the way that it faces. @type {(easel: Easel, centre: number[], radius: number, way: number) => void} */
function drawNose(easel, [x, y], radius, way) {
  const { pen, palette } = easel;
  const ahead = Math.atan2(DOWN[way], RIGHT[way]);
  for (const [turn, far] of [
    [-0.5, 1],
    [0, 1.65],
    [0.5, 1],
  ]) {
    pen.lineTo(
      x + Math.cos(ahead + turn) * radius * far,
      y + Math.sin(ahead + turn) * radius * far,
    );
  }
  pen.closePath();
  pen.fillStyle = palette.focus;
  pen.fill();
  // The rim shows it against a wall.
  easel.stroke(palette.fill[ROAD], Math.max(easel.size * 0.025, 1));
}

/** @type {(easel: Easel, state: State, thread: number[]) => void} */
function drawThread(easel, state, thread) {
  if (easel.size < SMALLEST_DETAIL && thread.length > LONGEST_TINY_THREAD) return;
  const jumps = [];
  for (let at = 1; at < thread.length; at++) {
    const [cell, parent] = [thread[at - 1], thread[at]];
    if (!easel.sees(cell) && !easel.sees(parent)) continue;
    if (oneMoveApart(state, cell, parent)) easel.link(easel.centre(cell), easel.centre(parent));
    else jumps.push([cell, parent]);
  }
  // On cells too small to see, the thread is all that shows the route, so it takes its colour.
  const tiny = easel.size < SMALLEST_DETAIL;
  easel.stroke(tiny ? easel.palette.fill[ROUTE] : easel.palette.thread, threadWidth(easel));
  if (easel.size < SMALLEST_NUMBER) return;
  for (const [from, to] of jumps.slice(0, 200)) easel.link(easel.centre(from), easel.centre(to));
  easel.stroke(easel.palette.thread, threadWidth(easel) / 2, [1, easel.size / 10]);
}

/** @type {(easel: Easel, parent: Int32Array) => void} */
function drawTree(easel, parent) {
  easel.eachVisible((cell) => {
    if (parent[cell] >= 0) easel.link(easel.centre(cell), easel.centre(parent[cell]));
  });
  easel.stroke(easel.palette.thread, Math.max(easel.size * 0.03, 1));
}

/** @type {(easel: Easel, outline: Int32Array) => void} */
function drawOutlines(easel, outline) {
  const { size } = easel;
  const { symbols, digits } = easel.scene;
  const dashes = size < SMALLEST_BEAD ? [] : [size / 10, size / 10];
  // The usual colour would be lost on a wall, where the road's stands out.
  [easel.palette.focus, easel.palette.fill[ROAD]].forEach((colour, onWall) => {
    easel.eachVisible((cell) => {
      const shown = outline[cell] > 0 && (symbols[digits[cell]].colour === WALL) === !!onWall;
      if (shown) easel.square(cell, size * 0.88);
    });
    easel.stroke(colour, Math.max(size * 0.035, 1), dashes);
  });
}
