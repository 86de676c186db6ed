/**
 * Paints a large maze on a canvas: only the cells in view, a pixel each, and then scaled.
 * @import {Painter} from "./board.js"
 */

import { freshContext, textbookColour } from "./palette.js";

const SMALLEST_WITH_DIGITS = 14;

/** @implements {Painter} */
export class CanvasPainter {
  element = Object.assign(document.createElement("canvas"), { role: "application" });
  #pixels = document.createElement("canvas");
  #image = new ImageData(1, 1);

  /** @type {Painter["paint"]} */
  paint({ maze, digits, textbook }, camera, palette) {
    const { top, left, bottom, right } = camera.visible;
    const [across, down, size] = [right - left, bottom - top, camera.size];
    const colours = Array.from({ length: 10 }, (_, d) => (textbook ? textbookColour(d) : d));
    const rgba = Uint32Array.from(colours, (colour) => toPixel(palette.fill[colour] ?? ""));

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
    pen.imageSmoothingEnabled = size * devicePixelRatio < 2;
    pen.drawImage(this.#pixels, left * size, top * size, across * size, down * size);
    if (size < SMALLEST_WITH_DIGITS) return;

    pen.fillStyle = palette.rule;
    for (let row = top; row < bottom; row++)
      pen.fillRect(left * size, row * size, across * size, 1);
    for (let col = left; col < right; col++) pen.fillRect(col * size, top * size, 1, down * size);
    pen.font = `600 ${Math.max(size * 0.4, 10)}px ${palette.font}`;
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) {
        const digit = digits[row * maze.cols + col];
        pen.fillStyle = palette.text[colours[digit]];
        pen.fillText(String(digit), (col + 0.5) * size, (row + 0.53) * size);
      }
    }
  }

  /** A canvas has no cells to point at. The cursor's moves are announced instead. */
  point() {}
}

/** A colour such as #f7b64a, as it lies in an image's memory. @param {string} hex */
function toPixel(hex) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
