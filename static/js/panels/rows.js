/**
 * A scrolling list of any length that renders only the rows in view.
 * @typedef {(elements: HTMLElement[], first: number, view: {width: number, row: number}) => void}
 *   Render Fills the rows in view. `first` is how many lie above them.
 */

import { all, clamp } from "../dom.js";

/** Browsers cannot scroll through much more than this many pixels. Longer lists are squeezed. */
const TALLEST = 4_000_000;

export class Rows {
  #count = 0;
  /** How far down the whole list the view begins, in pixels. */
  #offset = 0;
  #scrolledTo = 0;
  #current = 0;
  #view = { width: 0, height: 0, row: 1 };
  #spacer = document.createElement("div");
  #window = document.createElement("div");
  /** @type {Render} */
  #render = () => {};

  /**
   * @param {HTMLElement} element
   * @param {string} tag What each row is made of.
   */
  constructor(element, tag) {
    this.element = element;
    this.tag = tag;
    this.#spacer.append(this.#window);
    element.replaceChildren(this.#spacer);
    element.addEventListener("scroll", () => {
      if (Math.abs(element.scrollTop - this.#scrolledTo) < 1) return;
      this.#scrolledTo = element.scrollTop;
      this.#offset = element.scrollTop * this.#squeeze;
      this.#draw();
    });
    new ResizeObserver(() => {
      const row = Number.parseFloat(getComputedStyle(element).lineHeight);
      this.#view = { width: element.clientWidth, height: element.clientHeight, row };
      this.show(this.#count, this.#current, this.#render);
    }).observe(element);
  }

  /**
   * @param {number} count
   * @param {number} current The row to keep in view.
   * @param {Render} render
   */
  show(count, current, render) {
    [this.#count, this.#current, this.#render] = [count, current, render];
    const { height, row } = this.#view;
    this.element.classList.toggle("empty", !count);
    if (!height) return;
    this.#spacer.style.height = `${Math.min(count * row, TALLEST)}px`;
    const inView = clamp(this.#offset, (current + 1) * row - height, current * row);
    const offset = clamp(inView, 0, count * row - height);
    if (offset !== this.#offset) {
      this.#offset = offset;
      this.element.scrollTop = offset / this.#squeeze;
      this.#scrolledTo = this.element.scrollTop;
    }
    this.#draw();
  }

  get #squeeze() {
    const { height, row } = this.#view;
    return Math.max((this.#count * row - height) / (TALLEST - height), 1);
  }

  #draw() {
    const { height, row } = this.#view;
    const first = Math.floor(this.#offset / row);
    const shown = clamp(Math.ceil((this.#offset + height) / row), first, this.#count) - first;
    const rows = this.#window.children;
    while (rows.length > shown) rows[rows.length - 1].remove();
    while (rows.length < shown) this.#window.append(document.createElement(this.tag));
    this.#window.style.top = `${this.#offset / this.#squeeze - (this.#offset % row)}px`;
    this.#render(all(":scope > *", this.#window), first, this.#view);
  }
}
