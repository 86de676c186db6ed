/**
 * Paints a large maze on a canvas: only the cells in view, a pixel each, and then scaled.
 * @import {Painter} from "./board.js"
 */

import { freshContext } from "./palette.js";

const SMALLEST_WITH_DIGITS = 14;
/** In the screen's own pixels. */
const SMALLEST_SHARP = 2;

/** @implements {Painter} */
export class CanvasPainter {
  element = Object.assign(document.createElement("canvas"), { role: "application" });
  #pixels = document.createElement("canvas");
  #half = document.createElement("canvas");
  #image = new ImageData(1, 1);

  /** @type {Painter["paint"]} */
  paint({ maze, digits, symbols }, camera, palette) {
    const { top, left, bottom, right } = camera.visible;
    const [across, down, size] = [right - left, bottom - top, camera.size];
    const rgba = new Uint32Array(Number(Object.keys(symbols).at(-1)) + 1);
    for (const [digit, { colour }] of Object.entries(symbols)) {
      rgba[Number(digit)] = toPixel(palette.fill[colour]);
    }

    if (this.#image.width !== across || this.#image.height !== down) {
      this.#image = new ImageData(across, down);
      [this.#pixels.width, this.#pixels.height] = [across, down];
    }
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let row = top, at = 0; row < bottom; row++) {
      const first = row * maze.cols;
      for (let cell = first + left; cell < first + right; cell++) pixels[at++] = rgba[digits[cell]];
    }
    this.#pixels.getContext("2d")?.putImageData(this.#image, 0, 0);

    const pen = freshContext(this.element, camera.width, camera.height);
    pen.translate(camera.x, camera.y);
    const place = /** @type {const} */ ([left * size, top * size, across * size, down * size]);
    pen.imageSmoothingEnabled = size * devicePixelRatio < SMALLEST_SHARP;
    if (pen.imageSmoothingEnabled)
      pen.drawImage(this.#halved(), 0, 0, across / 2, down / 2, ...place);
    else pen.drawImage(this.#pixels, ...place);
    if (size < SMALLEST_WITH_DIGITS) return;

    pen.fillStyle = palette.rule;
    for (let row = top; row < bottom; row++)
      pen.fillRect(left * size, row * size, across * size, 1);
    for (let col = left; col < right; col++) pen.fillRect(col * size, top * size, 1, down * size);
    pen.font = `600 ${Math.max(size * 0.4, 10)}px ${palette.font}`;
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) {
        const { text, colour } = symbols[digits[row * maze.cols + col]];
        pen.fillStyle = palette.text[colour];
        pen.fillText(text, (col + 0.5) * size, (row + 0.53) * size, size);
      }
    }
  }

  /**
   * The pixels, with each square of four made one. Rows of wall and road take turns in most mazes,
   * and where the screen's pixels are too few to follow them, the two would beat into false bands.
   */
  #halved() {
    const { width, height } = this.#pixels;
    [this.#half.width, this.#half.height] = [Math.ceil(width / 2), Math.ceil(height / 2)];
    this.#half.getContext("2d")?.drawImage(this.#pixels, 0, 0, width / 2, height / 2);
    return this.#half;
  }

  /** A canvas has no cells to point at. The cursor's moves are announced instead. */
  point() {}
}

/** A colour such as #f7b64a, as it lies in an image's memory. @param {string} hex */
function toPixel(hex) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
