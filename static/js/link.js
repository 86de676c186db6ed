/**
 * Maze ⇄ link code, as in webapp/link.py.
 * @import {Maze} from "./maze.js"
 */

import { hasMud } from "./maze.js";

/** A code's format is the number of its layers: walls, and mud if there is any. @type {(maze: Maze) => string} */
export function encode(maze) {
  const { rows, cols, walls, mud, start, goal } = maze;
  const layers = (mud && hasMud(maze) ? [walls, mud] : [walls]).map(layerAsText);
  const body = [layers.length, `${rows}x${cols}`, start, goal, ...layers].join(".");
  return body + checksum(body);
}

/**
 * It refuses a code that is cut short. Any other damage is for the server to find.
 * @type {(code: string) => Maze}
 */
export function decode(code) {
  const [format, size = "", start, goal, ...layers] = code.slice(0, -4).split(".");
  const [rows, cols] = size.split("x").map(Number);
  const letters = Math.ceil((Math.ceil((rows * cols) / 8) * 8) / 6);
  if (layers[Number(format) - 1]?.length !== letters) throw new Error("The code is cut short");
  const [walls, mud] = layers.map((text) => layerOf(text, rows * cols));
  return { rows, cols, walls, mud, start: Number(start), goal: Number(goal) };
}

/** @param {Uint8Array} cells */
function layerAsText(cells) {
  let bytes = "";
  for (let first = 0; first < cells.length; first += 8) {
    let byte = 0;
    for (let cell = first; cell < first + 8; cell++) byte = (byte << 1) | (cells[cell] ?? 0);
    bytes += String.fromCharCode(byte);
  }
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {(text: string, size: number) => Uint8Array} */
function layerOf(text, size) {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const cells = new Uint8Array(size);
  for (let cell = 0; cell < size; cell++) {
    cells[cell] = (bytes.charCodeAt(cell >> 3) >> (7 - (cell & 7))) & 1;
  }
  return cells;
}

/** CRC-16/XMODEM. @param {string} text */
function checksum(text) {
  let sum = 0;
  for (let at = 0; at < text.length; at++) {
    sum ^= text.charCodeAt(at) << 8;
    for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ (sum & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return sum.toString(16).padStart(4, "0");
}
