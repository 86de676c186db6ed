/**
 * The canvas that lies over the cells, with the shapes that all its marks are made of.
 * @import {Scene} from "./board.js"
 * @import {Camera} from "./camera.js"
 * @import {Palette} from "./palette.js"
 */

import { placeOf, ROAD } from "../maze.js";

/** Cell sides, in pixels, below which a detail would only be noise. */
export const [SMALLEST_DETAIL, SMALLEST_BEAD, SMALLEST_NUMBER] = [5, 14, 22];

export class Easel {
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

  /** A colour that shows on a visited cell. Plain road takes any. @param {number} cell */
  digitColour(cell) {
    const { colour } = this.scene.symbols[this.scene.digits[cell]];
    return colour === ROAD ? "" : this.palette.text[colour];
  }

  /** @param {number} cell */
  centre(cell) {
    const [row, col] = placeOf(this.maze, cell);
    return [(col + 0.5) * this.size, (row + 0.5) * this.size];
  }

  /** @param {number} cell */
  sees(cell) {
    const { top, left, bottom, right } = this.visible;
    const { cols } = this.maze;
    return cell >= top * cols && cell < bottom * cols && cell % cols >= left && cell % cols < right;
  }

  /** @param {(cell: number) => void} visit */
  eachVisible(visit) {
    const { top, left, bottom, right } = this.visible;
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) visit(row * this.maze.cols + col);
    }
  }

  /** A line between two points that stops short of their digits. @type {(a: number[], b: number[]) => void} */
  link([fromX, fromY], [toX, toY]) {
    const gap = this.bead / Math.hypot(toX - fromX, toY - fromY);
    if (!(gap < 0.5)) return;
    this.pen.moveTo(fromX + (toX - fromX) * gap, fromY + (toY - fromY) * gap);
    this.pen.lineTo(toX - (toX - fromX) * gap, toY - (toY - fromY) * gap);
  }

  /** @type {(cell: number, side: number) => void} */
  square(cell, side) {
    const [x, y] = this.centre(cell);
    this.pen.roundRect(x - side / 2, y - side / 2, side, side, side * 0.1);
  }

  /** Stroke what has been traced, and begin afresh. @type {(colour: string, width: number, dashes?: number[]) => void} */
  stroke(colour, width, dashes = []) {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.setLineDash(dashes);
    this.pen.stroke();
    this.pen.beginPath();
  }
}
