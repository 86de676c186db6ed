/**
 * The row and column numbers beside the board.
 * @import {Camera} from "./camera.js"
 * @import {Palette} from "./palette.js"
 */

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** @type {(pen: CanvasRenderingContext2D, camera: Camera, palette: Palette) => void} */
export function drawRulers(pen, camera, palette) {
  const { top, left, bottom, right } = camera.visible;
  pen.font = `${camera.size > 40 ? 14 : 11}px ${palette.font}`;
  pen.fillStyle = palette.ruler;

  /** @type {(first: number, end: number, corner: number, room: number, gap: number) => number[][]} */
  const marks = (first, end, corner, room, gap) => {
    const stride = STRIDES.find((cells) => cells * camera.size >= gap) ?? end;
    const found = [];
    for (let number = Math.ceil(first / stride) * stride; number < end; number += stride) {
      const at = corner + (number + 0.5) * camera.size;
      if (at >= 0 && at <= room) found.push([number, at]);
    }
    return found;
  };

  for (const [col, x] of marks(left, right, camera.x, camera.width, right > 100 ? 40 : 19)) {
    pen.fillText(String(col), x, Math.max(camera.y, 0) - 10);
  }
  pen.textAlign = "right";
  for (const [row, y] of marks(top, bottom, camera.y, camera.height, 16)) {
    pen.fillText(String(row), Math.max(camera.x, 0) - 6, y);
  }
  pen.textAlign = "center";
}
