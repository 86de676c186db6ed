/**
 * Maze ⇄ link code, as in webapp/link.py.
 * @import {Maze} from "./maze.js"
 */

/** @type {(maze: Maze) => string} */
export function encode({ rows, cols, walls, start, goal }) {
  let bytes = "";
  for (let first = 0; first < walls.length; first += 8) {
    let byte = 0;
    for (let cell = first; cell < first + 8; cell++) byte = (byte << 1) | (walls[cell] ?? 0);
    bytes += String.fromCharCode(byte);
  }
  const bits = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const body = `1.${rows}x${cols}.${start}.${goal}.${bits}`;
  return body + checksum(body);
}

/**
 * Only for codes that the server has checked or that `encode` has made.
 * @type {(code: string) => Maze}
 */
export function decode(code) {
  const [, size, start, goal, bits] = code.slice(0, -4).split(".");
  const [rows, cols] = size.split("x").map(Number);
  const bytes = atob(bits.replaceAll("-", "+").replaceAll("_", "/"));
  const walls = new Uint8Array(rows * cols);
  for (let cell = 0; cell < walls.length; cell++) {
    walls[cell] = (bytes.charCodeAt(cell >> 3) >> (7 - (cell & 7))) & 1;
  }
  return { rows, cols, walls, start: Number(start), goal: Number(goal) };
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
