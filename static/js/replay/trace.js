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
  const view = new DataView(differences.buffer);
  const cells = new Int32Array(kinds.length);
  // The server's board has a frame of wall round it, and ours has none.
  const width = maze.cols + 2;
  for (let step = 0, framed = 0; step < cells.length; step++) {
    framed += view.getInt32(step * 4, true);
    cells[step] = framed - width - 1 - 2 * (Math.floor(framed / width) - 1);
  }
  const order = [...steps.order].map((letter) => WAYS.indexOf(letter));
  return { solver, maze, code: steps.code, order, kinds, cells };
}

/** @param {string} base64 */
async function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const { readable, writable } = new DecompressionStream("deflate");
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  writer.write(bytes);
  writer.close();
  // A Response or a Blob could gather the pieces, but each takes whole frames to answer.
  const pieces = [];
  for (let read = await reader.read(); !read.done; read = await reader.read())
    pieces.push(read.value);
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
