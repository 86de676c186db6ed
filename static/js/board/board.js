/**
 * The board: a camera, one of two painters, and the overlay. Its users never know which painter.
 * @import {Digits, Maze, Symbols} from "../maze.js"
 * @import {State} from "../replay/state.js"
 * @import {Palette} from "./palette.js"
 *
 * @typedef {object} Scene
 * @property {Maze} maze
 * @property {Digits} digits
 * @property {Symbols} symbols
 * @property {boolean} [lettered] The cells show their text, if they are large enough.
 *
 * @typedef {object} Marks
 * @property {State} state
 * @property {number} [focus] The cell that the sentence is about.
 * @property {number} [wrong] A wrong guess.
 *
 * @typedef {object} Painter
 * @property {HTMLElement} element
 * @property {(scene: Scene, camera: Camera, palette: Palette) => void} paint
 * @property {(cell: number) => void} point Tell assistive technology where the cursor is.
 */

import { find, one } from "../dom.js";
import { decode } from "../link.js";
import {
  BARE_SYMBOLS,
  hasMud,
  inTextbook,
  label,
  NOWHERE,
  placeOf,
  TEXTBOOK_SYMBOLS,
} from "../maze.js";
import { tr } from "../translations.js";
import { Camera } from "./camera.js";
import { CanvasPainter } from "./canvas-painter.js";
import { Easel } from "./easel.js";
import { GridPainter } from "./grid-painter.js";
import {
  drawEnds,
  drawFrame,
  drawGrit,
  drawNumbers,
  drawPointer,
  hasRoomForNumbers,
} from "./overlay.js";
import { freshContext, readPalette } from "./palette.js";
import { drawRulers } from "./rulers.js";
import { drawSearch } from "./search-overlay.js";

const GLIDE_MS = 180;
const LARGEST_WITHOUT_ZOOM = 16;
/** The most of a cell's side that its digit's type may take. */
const LARGEST_TYPE = 0.8;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Sends "reshape" when the maze changes its size. */
export class Board extends EventTarget {
  camera = new Camera();
  textbook = false;
  /** Show the numbers that a run offers only on request. */
  numbered = false;
  hidesDigits = false;
  follow = true;
  /** How road and wall look when there is no run. @type {Symbols} */
  bareSymbols = BARE_SYMBOLS;
  cursor = 0;
  /** @type {Marks | undefined} */
  #marks;
  /** The cell that a presenter points at, until the board next changes. */
  #singled = NOWHERE;
  #glideFrom = 0;
  /** Where the head is shown, and where it was shown before. */
  #head = { at: NOWHERE, from: NOWHERE };
  #frame = 0;
  #box = { left: 0, top: 0, width: 1, height: 1 };
  #palette;
  #overlay;
  /** @type {Painter} */
  #painter;
  /** @type {Scene} */
  #scene;

  /** @param {HTMLElement} element */
  constructor(element) {
    super();
    this.element = element;
    this.viewport = one(".viewport", element);
    this.#overlay = find(".overlay", HTMLCanvasElement, element);
    this.#palette = readPalette(element);
    const maze = decode(element.dataset.code ?? "");
    this.#scene = { maze, digits: maze.walls, symbols: BARE_SYMBOLS };
    const rendered = this.viewport.firstElementChild;
    this.#painter = this.#painterFor(maze, rendered instanceof HTMLElement ? rendered : undefined);

    new ResizeObserver(() => this.measure()).observe(element);
    addEventListener("resize", () => this.measure());
    for (const media of ["print", "(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
      matchMedia(media).addEventListener("change", () => this.measure());
    }
    for (const type of ["focusin", "focusout"]) element.addEventListener(type, () => this.paint());
    this.measure();
  }

  get maze() {
    return this.#scene.maze;
  }

  get zoomable() {
    return Math.max(this.maze.rows, this.maze.cols) > LARGEST_WITHOUT_ZOOM;
  }

  /**
   * Show a maze, bare or with a search on it.
   * @param {Maze} maze
   * @param {Marks} [marks]
   * @param {boolean} [glide] Let the head glide to its new cell.
   */
  show(maze, marks, glide = false) {
    const { run, now = 0 } = marks?.state ?? {};
    if (run?.legend.ends_last && now < run.moments.length - 1) {
      maze = { ...maze, start: NOWHERE, goal: NOWHERE };
    }
    const changed = maze !== this.maze;
    const reshaped = maze.rows !== this.maze.rows || maze.cols !== this.maze.cols;
    const digits = marks?.state.layers.symbol ?? maze.walls;
    this.#scene = this.textbook
      ? { maze, digits: inTextbook(maze, digits), symbols: TEXTBOOK_SYMBOLS }
      : { maze, digits, symbols: marks?.state.run.legend.symbols ?? this.bareSymbols };
    this.#marks = marks;
    if (changed) this.element.classList.toggle("muddy", hasMud(maze));
    this.#singled = NOWHERE;
    const head = marks?.state.cell("head") ?? NOWHERE;
    this.#head = { at: head, from: this.#head.at };
    this.#glideFrom = glide && !calm.matches ? performance.now() : -GLIDE_MS;
    if (reshaped) {
      const focused = this.element.contains(document.activeElement);
      this.#painter = this.#painterFor(maze);
      this.measure();
      if (focused) this.focus();
      this.dispatchEvent(new Event("reshape"));
      return;
    }
    if (this.follow && head !== NOWHERE) this.camera.reveal(placeOf(maze, head));
    this.paint();
  }

  focus() {
    this.#painter.element.focus({ preventScroll: true });
  }

  /** Move the keyboard's cursor. @param {number} cell */
  point(cell) {
    this.cursor = cell;
    this.#painter.point(cell);
    this.camera.reveal(placeOf(this.maze, cell));
    this.paint();
  }

  /** Ring a cell and name it, or stop if it is ringed already. @param {number} cell */
  singleOut(cell) {
    this.#singled = cell === this.#singled ? NOWHERE : cell;
    this.paint();
  }

  /** What a cell shows, in words. @param {number} cell */
  describe(cell) {
    const { maze, symbols, digits } = this.#scene;
    return tr("{cell} holds {digit}", {
      cell: label(maze, cell),
      digit: symbols[digits[cell]].text,
    });
  }

  paint() {
    const { size, zoomed } = this.camera;
    this.#scene.lettered = !this.hidesDigits && size * LARGEST_TYPE >= this.#palette.leastType;
    this.element.classList.toggle("zoomed", zoomed);
    this.element.classList.toggle("cramped", !hasRoomForNumbers(size, this.#palette));
    this.#painter.paint(this.#scene, this.camera, this.#palette);
    this.#paintOverlay();
  }

  #paintOverlay() {
    const palette = this.#palette;
    const pen = freshContext(this.#overlay, this.#box.width, this.#box.height);
    pen.translate(this.#box.left, this.#box.top);
    drawRulers(pen, this.camera, palette);
    const easel = new Easel(pen, this.#scene, this.camera, palette);
    drawGrit(easel);
    const time = Math.min((performance.now() - this.#glideFrom) / GLIDE_MS, 1);
    if (this.#marks) {
      drawSearch(easel, this.#marks.state, this.#head.from, 1 - (1 - time) ** 2);
      drawFrame(easel, this.#marks.focus ?? NOWHERE, palette.ink);
      drawFrame(easel, this.#marks.wrong ?? NOWHERE, palette.wrong);
    }
    drawEnds(easel);
    if (this.#marks) {
      const { run, layers } = this.#marks.state;
      const wanted = this.numbered || !run.legend.numbers_on_request;
      if (run.legend.number && wanted) drawNumbers(easel, layers.number);
    }
    if (this.element.querySelector(":focus-visible")) drawFrame(easel, this.cursor, palette.focus);
    drawPointer(easel, this.#singled);
    cancelAnimationFrame(this.#frame);
    if (this.#marks && time < 1) this.#frame = requestAnimationFrame(() => this.#paintOverlay());
  }

  /** Take up the board's size and its colours. */
  measure() {
    const { viewport, element, camera } = this;
    const [width, height] = [element.clientWidth, element.clientHeight];
    this.#box = { left: viewport.offsetLeft, top: viewport.offsetTop, width, height };
    this.#palette = readPalette(element);
    camera.width = Math.max(viewport.clientWidth, 1);
    camera.height = Math.max(viewport.clientHeight, 1);
    camera.largestSize = this.#palette.largestCell;
    camera.pan(0, 0);
    this.paint();
  }

  /** @type {(maze: Maze, rendered?: HTMLElement) => Painter} */
  #painterFor(maze, rendered) {
    const { rows, cols } = maze;
    const small = Math.max(rows, cols) <= Number(this.element.dataset.gridSide);
    const painter = small ? new GridPainter(maze, rendered) : new CanvasPainter();
    const ariaLabel = this.element.dataset.name;
    Object.assign(painter.element, { className: "cells", tabIndex: 0, ariaLabel });
    this.viewport.replaceChildren(painter.element);
    this.element.style.setProperty("--shape", String(rows / cols));
    Object.assign(this.camera, { rows, cols }).fit();
    this.cursor = Math.max(maze.start, 0);
    painter.point(this.cursor);
    return painter;
  }
}
