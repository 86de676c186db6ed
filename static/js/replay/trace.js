/**
 * Unpack a trace. The tables mirror the classes in webapp/solvers/base.py, which explain them.
 * @import {Maze} from "../maze.js"
 *
 * @typedef {object} Kind
 * @property {string} line
 * @property {string} log
 * @property {string} says
 * @property {number | null} write
 * @property {string[]} push
 * @property {string[]} pop
 * @property {"enter" | "stay" | "back" | "move" | "rest"} head
 * @property {"none" | "until" | "rest"} looks
 * @property {boolean} link
 * @property {"cut" | "branch" | "best" | "finish" | null} effect
 * @property {"neighbour" | "back" | "waiting" | "goal" | null} asks
 *
 * @typedef {{name: string, next: "last" | "first" | "lowest", row: string, waiting: boolean}} ListRule
 *
 * @typedef {object} Solver
 * @property {string} name
 * @property {Kind[]} kinds
 * @property {ListRule[]} lists
 * @property {string} thread
 * @property {Record<string, string>} blocked
 * @property {Record<string, string>} quiz
 *
 * @typedef {object} Trace
 * @property {Solver} solver
 * @property {Maze} maze
 * @property {string} code
 * @property {number[]} order The ways, in the order in which the solver looks.
 * @property {Uint8Array} kinds
 * @property {Int32Array} cells
 */

import { decode } from "../link.js";
import { WAYS } from "../maze.js";

/** @type {(json: string) => Promise<Trace>} */
export async function unpack(json) {
  const { solver, steps } = JSON.parse(json);
  const maze = decode(steps.code);
  const [kinds, differences] = await Promise.all([steps.kinds, steps.cells].map(inflate));
  const view = new DataView(differences);
  const cells = new Int32Array(kinds.byteLength);
  // The server's board has a frame of wall round it, and ours has none.
  const width = maze.cols + 2;
  for (let step = 0, framed = 0; step < cells.length; step++) {
    framed += view.getInt32(step * 4, true);
    cells[step] = framed - width - 1 - 2 * (Math.floor(framed / width) - 1);
  }
  const order = [...steps.order].map((letter) => WAYS.indexOf(letter));
  return { solver, maze, code: steps.code, order, kinds: new Uint8Array(kinds), cells };
}

/** @param {string} base64 */
function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const packed = new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}
