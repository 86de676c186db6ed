/**
 * The marks on single cells, whichever painter they have: mud's grit, the ends, frames and numbers.
 * @import {Easel} from "./easel.js"
 * @import {Palette} from "./palette.js"
 */

import { clamp, rounded } from "../dom.js";
import { label, NOWHERE, ROAD } from "../maze.js";
import { SMALLEST_BEAD, SMALLEST_NUMBER } from "./easel.js";

/** Where mud's specks lie, in hundredths of a side from the middle of a cell. They miss its digit. */
const GRIT = [
  [-36, -16],
  [-18, -37],
  [14, -33],
  [37, -13],
  [-33, 20],
  [-14, 36],
  [33, 12],
  [12, 39],
];

/** Whether a cell of this side can hold a number in its corner. @type {(size: number, palette: Palette) => boolean} */
export const hasRoomForNumbers = (size, { leastType }) =>
  size >= Math.max(SMALLEST_NUMBER, 2.5 * leastType);

/** Mud's texture, which shows whatever its cell holds. @param {Easel} easel */
export function drawGrit(easel) {
  const { pen, size, maze } = easel;
  if (!maze.mud || size < SMALLEST_BEAD) return;
  const speck = Math.max(size * 0.055, 1.5);
  easel.eachVisible((cell) => {
    if (!maze.mud?.[cell]) return;
    const [x, y] = easel.centre(cell).map((middle) => middle - speck / 2);
    for (const [right, down] of GRIT) {
      pen.rect(x + (right * size) / 100, y + (down * size) / 100, speck, speck);
    }
  });
  pen.fillStyle = easel.palette.grit;
  pen.fill();
  pen.beginPath();
}

/** A dot for the start, and a flag for the goal. @param {Easel} easel */
export function drawEnds(easel) {
  const { pen, size, bead } = easel;
  const roomy = size >= 34;
  [easel.maze.start, easel.maze.goal].forEach((cell, isGoal) => {
    if (cell === NOWHERE) return;
    const [x, y] = easel.centre(cell);
    const unit = roomy && bead ? size * 0.12 : Math.max(size * 0.22, 3.5);
    // With a digit in the cell, the mark makes way for it.
    const aside = bead && size * (roomy ? (isGoal ? 0.29 : 0.33) : 0.42);
    const [markX, markY] = [x + (isGoal ? aside : -aside), y - aside];
    if (!roomy) {
      pen.arc(markX, markY, unit * 1.5, 0, 2 * Math.PI);
      pen.fillStyle = easel.palette.fill[ROAD];
      pen.fill();
      pen.beginPath();
    }
    const colour = (roomy && easel.digitColour(cell)) || easel.palette.ends[isGoal];
    if (isGoal) {
      const pole = markX - unit * 0.6;
      pen.moveTo(pole, markY + unit * 1.1);
      pen.lineTo(pole, markY - unit);
      pen.lineTo(markX + unit, markY - unit * 0.35);
      pen.lineTo(pole, markY + unit * 0.3);
    } else pen.arc(markX, markY, unit * 0.75, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
    easel.stroke(colour, unit * 0.3);
  });
}

/** @type {(easel: Easel, cell: number, colour: string) => void} */
export function drawFrame(easel, cell, colour) {
  if (cell === NOWHERE) return;
  const width = Math.max(easel.size * 0.055, 2);
  easel.square(cell, Math.max(easel.size - width, 7));
  easel.stroke(colour, width);
}

/** A ring that the back row can see, and the cell's name beside it. @type {(easel: Easel, cell: number) => void} */
export function drawPointer(easel, cell) {
  if (cell === NOWHERE) return;
  const { pen, camera, palette } = easel;
  const [x, y] = easel.centre(cell);
  const radius = Math.max(easel.size * 0.62, 12);
  for (const [colour, width] of /** @type {const} */ ([
    [palette.fill[ROAD], 10],
    [palette.focus, 6],
  ])) {
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    easel.stroke(colour, width);
  }
  const [name, type] = [label(easel.maze, cell), Math.max(easel.size * 0.36, 22)];
  pen.font = `700 ${type}px ${palette.font}`;
  pen.textAlign = "center";
  const [width, height] = [pen.measureText(name).width + type, type * 1.5];
  const left = clamp(x - width / 2, -camera.x, camera.width - camera.x - width);
  const above = y - radius - height;
  const top = above >= -camera.y ? above : y + radius;
  pen.roundRect(left, top, width, height, height / 2);
  pen.fillStyle = palette.focus;
  pen.fill();
  pen.fillStyle = palette.fill[ROAD];
  pen.fillText(name, left + width / 2, top + height / 2);
}

/** @type {(easel: Easel, number: Float64Array) => void} */
export function drawNumbers(easel, number) {
  const { pen, size } = easel;
  if (!hasRoomForNumbers(size, easel.palette)) return;
  pen.font = `700 ${Math.max(size * 0.23, 8, easel.palette.leastType)}px ${easel.palette.font}`;
  pen.textAlign = "right";
  pen.lineWidth = size * 0.07;
  pen.setLineDash([]);
  easel.eachVisible((cell) => {
    if (!(number[cell] >= 0)) return;
    const [x, y] = easel.centre(cell);
    const corner = /** @type {const} */ ([x + size * 0.4, y + size * 0.31, size * 0.8]);
    // A rim of the cell's own colour keeps it clear of the head's ring.
    const inMud = easel.maze.mud?.[cell];
    const fills = inMud ? easel.palette.muddy : easel.palette.fill;
    pen.strokeStyle = fills[easel.scene.symbols[easel.scene.digits[cell]].colour];
    pen.strokeText(rounded(number[cell]), ...corner);
    pen.fillStyle = easel.digitColour(cell) || easel.palette[inMud ? "ink" : "focus"];
    pen.fillText(rounded(number[cell]), ...corner);
  });
}
