/**
 * What lies over the cells, whichever painter they have: mud's grit, ends, outlines, tree, thread and head.
 * @import {Scene} from "./board.js"
 * @import {Camera} from "./camera.js"
 * @import {Palette} from "./palette.js"
 * @import {State} from "../replay/state.js"
 */

import { clamp, rounded } from "../dom.js";
import {
  DOWN,
  FIRST_DIAGONAL,
  label,
  NOWHERE,
  placeOf,
  RIGHT,
  ROAD,
  ROUTE,
  WALL,
  wayTo,
} from "../maze.js";

/** Cell sides, in pixels, below which a detail would only be noise. */
const [SMALLEST_DETAIL, SMALLEST_BEAD, SMALLEST_NUMBER] = [5, 14, 22];
const LONGEST_TINY_THREAD = 10_000;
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

export class Overlay {
  /** Cells that touch at a corner are one move apart. */
  #diagonals = false;

  /**
   * @param {CanvasRenderingContext2D} pen Its origin is the viewport's corner.
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {Palette} palette
   */
  constructor(pen, scene, camera, palette) {
    this.pen = pen;
    this.scene = scene;
    this.maze = scene.maze;
    this.size = camera.size;
    this.camera = camera;
    this.visible = camera.visible;
    this.palette = palette;
    /** The radius that lines keep clear round each digit. */
    const lettered = scene.lettered && this.size >= SMALLEST_BEAD;
    this.bead = lettered ? Math.max(this.size * 0.27, 6, palette.leastType * 0.45) : 0;
    pen.beginPath();
    pen.rect(0, 0, camera.width, camera.height);
    pen.clip();
    pen.beginPath();
    pen.translate(camera.x, camera.y);
  }

  /** Mud's texture, which shows whatever its cell holds. */
  drawGrit() {
    const { pen, size, maze } = this;
    if (!maze.mud || size < SMALLEST_BEAD) return;
    const speck = Math.max(size * 0.055, 1.5);
    this.#eachVisible((cell) => {
      if (!maze.mud?.[cell]) return;
      const [x, y] = this.#centre(cell).map((middle) => middle - speck / 2);
      for (const [right, down] of GRIT) {
        pen.rect(x + (right * size) / 100, y + (down * size) / 100, speck, speck);
      }
    });
    pen.fillStyle = this.palette.grit;
    pen.fill();
    pen.beginPath();
  }

  /**
   * @param {State} state
   * @param {number} from Where the head was.
   * @param {number} glide How far it has come, from 0 to 1.
   */
  drawSearch(state, from, glide) {
    const { legend, diagonals } = state.run;
    this.#diagonals = diagonals;
    const { outline, parent } = state.layers;
    if (this.size >= SMALLEST_DETAIL) {
      if (legend.parent) this.#drawTree(parent);
      if (legend.outline) this.#drawOutlines(outline);
    }
    this.#drawThreadAndHead(state, from, glide);
  }

  /** @type {(state: State, from: number, glide: number) => void} */
  #drawThreadAndHead(state, from, glide) {
    const { parent } = state.layers;
    const head = state.cell("head");
    const walked = from !== NOWHERE && head !== NOWHERE && this.#touch(from, head);
    const [fromX, fromY] = this.#centre(walked ? from : head);
    const [toX, toY] = this.#centre(head);
    const [x, y] = [fromX + (toX - fromX) * glide, fromY + (toY - fromY) * glide];
    const thread = state.thread(this.size < SMALLEST_DETAIL ? LONGEST_TINY_THREAD + 1 : undefined);
    // While the head glides, the thread's last piece ends on it: so it pays out and reels back.
    const [paysOut, reelsBack] = [parent[head] === from, parent[from] === head];
    const loose = walked && glide < 1 && thread[0] === head && (paysOut || reelsBack);
    const held = loose && paysOut ? thread.slice(1) : thread;
    this.#drawThread(held);
    if (loose) {
      this.#link(this.#centre(held[0]), [x, y]);
      this.#stroke(this.palette.thread, this.#threadWidth);
    }
    if (head === NOWHERE) return;
    const radius = Math.max(this.size * 0.35, 5);
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    const colour = (this.size >= SMALLEST_BEAD && this.#digitColour(head)) || this.palette.ink;
    this.#stroke(colour, Math.max(this.size * 0.06, 2));
    if (state.run.legend.facing) this.#drawNose([x, y], radius, state.cell("facing"));
  }

  /** A point on the head's ring, which shows the way that it faces. @type {(centre: number[], radius: number, way: number) => void} */
  #drawNose([x, y], radius, way) {
    const { pen, palette } = this;
    const ahead = Math.atan2(DOWN[way], RIGHT[way]);
    for (const [turn, far] of [
      [-0.5, 1],
      [0, 1.65],
      [0.5, 1],
    ]) {
      pen.lineTo(
        x + Math.cos(ahead + turn) * radius * far,
        y + Math.sin(ahead + turn) * radius * far,
      );
    }
    pen.closePath();
    pen.fillStyle = palette.focus;
    pen.fill();
    // The rim shows it against a wall.
    this.#stroke(palette.fill[ROAD], Math.max(this.size * 0.025, 1));
  }

  /** A dot for the start, and a flag for the goal. */
  drawEnds() {
    const { pen, size, bead } = this;
    const roomy = size >= 34;
    [this.maze.start, this.maze.goal].forEach((cell, isGoal) => {
      if (cell === NOWHERE) return;
      const [x, y] = this.#centre(cell);
      const unit = roomy && bead ? size * 0.12 : Math.max(size * 0.22, 3.5);
      // With a digit in the cell, the mark makes way for it.
      const aside = bead && size * (roomy ? (isGoal ? 0.29 : 0.33) : 0.42);
      const [markX, markY] = [x + (isGoal ? aside : -aside), y - aside];
      if (!roomy) {
        pen.arc(markX, markY, unit * 1.5, 0, 2 * Math.PI);
        pen.fillStyle = this.palette.fill[ROAD];
        pen.fill();
        pen.beginPath();
      }
      const colour = (roomy && this.#digitColour(cell)) || this.palette.ends[isGoal];
      if (isGoal) {
        const pole = markX - unit * 0.6;
        pen.moveTo(pole, markY + unit * 1.1);
        pen.lineTo(pole, markY - unit);
        pen.lineTo(markX + unit, markY - unit * 0.35);
        pen.lineTo(pole, markY + unit * 0.3);
      } else pen.arc(markX, markY, unit * 0.75, 0, 2 * Math.PI);
      pen.fillStyle = colour;
      pen.fill();
      this.#stroke(colour, unit * 0.3);
    });
  }

  /** @type {(cell: number, colour: string) => void} */
  drawFrame(cell, colour) {
    if (cell === NOWHERE) return;
    const width = Math.max(this.size * 0.055, 2);
    this.#square(cell, Math.max(this.size - width, 7));
    this.#stroke(colour, width);
  }

  /** A ring that the back row can see, and the cell's name beside it. @param {number} cell */
  drawPointer(cell) {
    if (cell === NOWHERE) return;
    const { pen, camera, palette } = this;
    const [x, y] = this.#centre(cell);
    const radius = Math.max(this.size * 0.62, 12);
    for (const [colour, width] of /** @type {const} */ ([
      [palette.fill[ROAD], 10],
      [palette.focus, 6],
    ])) {
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      this.#stroke(colour, width);
    }
    const [name, type] = [label(this.maze, cell), Math.max(this.size * 0.36, 22)];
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

  /** @param {number[]} thread */
  #drawThread(thread) {
    if (this.size < SMALLEST_DETAIL && thread.length > LONGEST_TINY_THREAD) return;
    const jumps = [];
    for (let at = 1; at < thread.length; at++) {
      const [cell, parent] = [thread[at - 1], thread[at]];
      if (!this.#sees(cell) && !this.#sees(parent)) continue;
      if (this.#touch(cell, parent)) this.#link(this.#centre(cell), this.#centre(parent));
      else jumps.push([cell, parent]);
    }
    // On cells too small to see, the thread is all that shows the route, so it takes its colour.
    const tiny = this.size < SMALLEST_DETAIL;
    this.#stroke(tiny ? this.palette.fill[ROUTE] : this.palette.thread, this.#threadWidth);
    if (this.size < SMALLEST_NUMBER) return;
    for (const [from, to] of jumps.slice(0, 200)) this.#link(this.#centre(from), this.#centre(to));
    this.#stroke(this.palette.thread, this.#threadWidth / 2, [1, this.size / 10]);
  }

  /** @param {Int32Array} parent */
  #drawTree(parent) {
    this.#eachVisible((cell) => {
      if (parent[cell] >= 0) this.#link(this.#centre(cell), this.#centre(parent[cell]));
    });
    this.#stroke(this.palette.thread, Math.max(this.size * 0.03, 1));
  }

  /** @param {Int32Array} outline */
  #drawOutlines(outline) {
    const { size } = this;
    const { symbols, digits } = this.scene;
    const dashes = size < SMALLEST_BEAD ? [] : [size / 10, size / 10];
    // The usual colour would be lost on a wall, where the road's stands out.
    [this.palette.focus, this.palette.fill[ROAD]].forEach((colour, onWall) => {
      this.#eachVisible((cell) => {
        const shown = outline[cell] > 0 && (symbols[digits[cell]].colour === WALL) === !!onWall;
        if (shown) this.#square(cell, size * 0.88);
      });
      this.#stroke(colour, Math.max(size * 0.035, 1), dashes);
    });
  }

  /** @param {Float64Array} number */
  drawNumbers(number) {
    const { pen, size } = this;
    if (!hasRoomForNumbers(size, this.palette)) return;
    pen.font = `700 ${Math.max(size * 0.23, 8, this.palette.leastType)}px ${this.palette.font}`;
    pen.textAlign = "right";
    pen.lineWidth = size * 0.07;
    pen.setLineDash([]);
    this.#eachVisible((cell) => {
      if (!(number[cell] >= 0)) return;
      const [x, y] = this.#centre(cell);
      const corner = /** @type {const} */ ([x + size * 0.4, y + size * 0.31, size * 0.8]);
      // A rim of the cell's own colour keeps it clear of the head's ring.
      const inMud = this.maze.mud?.[cell];
      const fills = inMud ? this.palette.muddy : this.palette.fill;
      pen.strokeStyle = fills[this.scene.symbols[this.scene.digits[cell]].colour];
      pen.strokeText(rounded(number[cell]), ...corner);
      pen.fillStyle = this.#digitColour(cell) || this.palette[inMud ? "ink" : "focus"];
      pen.fillText(rounded(number[cell]), ...corner);
    });
  }

  /** A colour that shows on a visited cell. Plain road takes any. @param {number} cell */
  #digitColour(cell) {
    const { colour } = this.scene.symbols[this.scene.digits[cell]];
    return colour === ROAD ? "" : this.palette.text[colour];
  }

  /** @type {(a: number, b: number) => boolean} */
  #touch(a, b) {
    const way = wayTo(this.maze, a, b);
    return way >= 0 && (way < FIRST_DIAGONAL || this.#diagonals);
  }

  get #threadWidth() {
    return Math.max(this.size * 0.09, 2);
  }

  /** @param {number} cell */
  #centre(cell) {
    const [row, col] = placeOf(this.maze, cell);
    return [(col + 0.5) * this.size, (row + 0.5) * this.size];
  }

  /** @param {number} cell */
  #sees(cell) {
    const { top, left, bottom, right } = this.visible;
    const { cols } = this.maze;
    return cell >= top * cols && cell < bottom * cols && cell % cols >= left && cell % cols < right;
  }

  /** @param {(cell: number) => void} visit */
  #eachVisible(visit) {
    const { top, left, bottom, right } = this.visible;
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) visit(row * this.maze.cols + col);
    }
  }

  /** A line between two points that stops short of their digits. @type {(a: number[], b: number[]) => void} */
  #link([fromX, fromY], [toX, toY]) {
    const gap = this.bead / Math.hypot(toX - fromX, toY - fromY);
    if (!(gap < 0.5)) return;
    this.pen.moveTo(fromX + (toX - fromX) * gap, fromY + (toY - fromY) * gap);
    this.pen.lineTo(toX - (toX - fromX) * gap, toY - (toY - fromY) * gap);
  }

  /** @type {(cell: number, side: number) => void} */
  #square(cell, side) {
    const [x, y] = this.#centre(cell);
    this.pen.roundRect(x - side / 2, y - side / 2, side, side, side * 0.1);
  }

  /** Stroke what has been traced, and begin afresh. @type {(colour: string, width: number, dashes?: number[]) => void} */
  #stroke(colour, width, dashes = []) {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.setLineDash(dashes);
    this.pen.stroke();
    this.pen.beginPath();
  }
}
