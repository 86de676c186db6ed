/**
 * Paints a large maze on a canvas: only the cells in view, as pixels that are then scaled.
 * @import {Digits, Maze, Symbols} from "../maze.js"
 * @import {Painter} from "./board.js"
 * @typedef {{digits: Digits, mud: Maze["mud"], dry: Uint32Array, muddy: Uint32Array}} Colouring
 */

import { ROAD } from "../maze.js";
import { SMALLEST_SHARP } from "./camera.js";
import { freshContext } from "./palette.js";

const SMALLEST_WITH_DIGITS = 14;

/** @implements {Painter} */
export class CanvasPainter {
  element = Object.assign(document.createElement("canvas"), { role: "application" });
  #pixels = document.createElement("canvas");
  #image = new ImageData(1, 1);

  /** @type {Painter["paint"]} */
  paint(scene, camera, palette) {
    const { maze, digits, symbols } = scene;
    const { top, left, bottom, right } = camera.visible;
    const [across, down, size] = [right - left, bottom - top, camera.size];
    // In most mazes, rows of wall and of road take turns. Where the screen has too few pixels to
    // follow them, the two would beat into false bands. Squares of four cells have no such rhythm.
    const side = size * devicePixelRatio < SMALLEST_SHARP ? 2 : 1;
    this.#fillPixels(scene, camera, palette, side);

    const pen = freshContext(this.element, camera.width, camera.height);
    pen.translate(camera.x, camera.y);
    pen.scale(size, size);
    pen.imageSmoothingEnabled = side > 1;
    pen.drawImage(this.#pixels, 0, 0, across / side, down / side, left, top, across, down);
    pen.scale(1 / size, 1 / size);
    if (size < SMALLEST_WITH_DIGITS) return;

    pen.fillStyle = palette.rule;
    for (let row = top; row < bottom; row++)
      pen.fillRect(left * size, row * size, across * size, 1);
    for (let col = left; col < right; col++) pen.fillRect(col * size, top * size, 1, down * size);
    if (!scene.lettered) return;

    pen.font = `600 ${Math.max(size * 0.4, 10, palette.leastType)}px ${palette.font}`;
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) {
        const { text, colour } = symbols[digits[row * maze.cols + col]];
        const inMud = colour === ROAD && maze.mud?.[row * maze.cols + col];
        pen.fillStyle = inMud ? palette.ink : palette.text[colour];
        pen.fillText(text, (col + 0.5) * size, (row + 0.53) * size, size);
      }
    }
  }

  /**
   * One pixel for each square of `side` cells, to which each of them adds its share of colour.
   * @type {(...given: [...Parameters<Painter["paint"]>, side: number]) => void}
   */
  #fillPixels({ maze, digits, symbols }, { visible }, palette, side) {
    const { top, left, bottom, right } = visible;
    const [width, height] = [right - left, bottom - top].map((cells) => Math.ceil(cells / side));
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      [this.#pixels.width, this.#pixels.height] = [width, height];
    }
    /** @type {Colouring} */
    const colouring = {
      digits,
      mud: maze.mud,
      dry: sharesOf(symbols, palette.fill, side * side),
      muddy: sharesOf(symbols, palette.muddy, side * side),
    };
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let row = top, at = 0; row < bottom; row += side) {
      const [upper, lower] = [row * maze.cols, Math.min(row + 1, bottom - 1) * maze.cols];
      for (let col = left; col < right; col += side) {
        let pixel = shareOf(colouring, upper + col);
        if (side > 1) {
          const next = Math.min(col + 1, right - 1);
          pixel += shareOf(colouring, upper + next);
          pixel += shareOf(colouring, lower + col) + shareOf(colouring, lower + next);
        }
        pixels[at++] = pixel;
      }
    }
    this.#pixels.getContext("2d")?.putImageData(this.#image, 0, 0);
  }

  /** A canvas has no cells to point at. The cursor's moves are announced instead. */
  point() {}
}

/**
 * This runs a million times a frame. As a closure, made anew for each frame, it took twice as long.
 * @type {(colouring: Colouring, cell: number) => number}
 */
function shareOf({ digits, mud, dry, muddy }, cell) {
  return (mud?.[cell] ? muddy : dry)[digits[cell]];
}

/** For each digit, a share of its colour. @type {(symbols: Symbols, colours: string[], shares: number) => Uint32Array} */
function sharesOf(symbols, colours, shares) {
  const table = new Uint32Array(Number(Object.keys(symbols).at(-1)) + 1);
  for (const [digit, { colour }] of Object.entries(symbols)) {
    table[Number(digit)] = toPixel(colours[colour], shares);
  }
  return table;
}

/** One of several equal shares of a colour such as #f7b64a, as it lies in an image's memory. @type {(hex: string, shares: number) => number} */
function toPixel(hex, shares) {
  const channels = [...[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)), 255];
  return new Uint32Array(Uint8Array.from(channels, (channel) => channel / shares).buffer)[0];
}
