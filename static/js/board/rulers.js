/**
 * The row and column numbers beside the board.
 * @import {Camera} from "./camera.js"
 * @import {Palette} from "./palette.js"
 */

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** @type {(pen: CanvasRenderingContext2D, camera: Camera, palette: Palette) => void} */
export function drawRulers(pen, camera, palette) {
  const { top, left, bottom, right } = camera.visible;
  const { leastType } = palette;
  const type = Math.max(
    camera.size > 40 ? 14 : 11,
    leastType,
    Math.min(camera.size / 5, 1.3 * leastType),
  );
  pen.font = `${type}px ${palette.font}`;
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

  const widest = type * (right > 100 ? 3.6 : 1.7);
  for (const [col, x] of marks(left, right, camera.x, camera.width, widest)) {
    pen.fillText(String(col), x, Math.max(camera.y, 0) - Math.max(type / 2, 10));
  }
  pen.textAlign = "right";
  for (const [row, y] of marks(top, bottom, camera.y, camera.height, type * 1.4)) {
    pen.fillText(String(row), Math.max(camera.x, 0) - 6, y);
  }
  pen.textAlign = "center";
}
