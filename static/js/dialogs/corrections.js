/**
 * The user's corrections to how a maze was read: its ends, its symbols' roles, a picture's size.
 * They are fields of the form, outside the preview, so they outlast an error.
 */

import { all, find, on, one } from "../dom.js";
import { decode } from "../link.js";
import { ROAD } from "../maze.js";

export class Corrections {
  /** @type {Map<string, string>} */
  #roles = new Map();
  #used = false;

  /** @param {HTMLElement} form @param {() => void} reread */
  constructor(form, reread) {
    this.form = form;
    on(form, "input", ".fields input", () => {
      this.#used = false;
      reread();
    });
    on(form, "change", "[data-symbol]", (select) => {
      if (!(select instanceof HTMLSelectElement) || !select.value) return;
      this.#choose({ [select.dataset.symbol ?? ""]: select.value.split(":")[0] });
      reread();
    });
    on(form, "click", "[data-answer]", ({ dataset }) => {
      const { roles, ...fields } = JSON.parse(dataset.answer ?? "");
      this.#choose(roles);
      for (const [name, value] of Object.entries(fields)) this.#field(name).value = value;
      // The button goes with its question, so the keyboard needs somewhere to go on from.
      one("#reading").focus({ preventScroll: true });
      reread();
    });
    on(form, "click", "[data-walls]", (frame, event) => {
      const place = event instanceof MouseEvent && roadUnder(event, frame);
      if (!place) return;
      const [start, goal] = all("[name=placing]", form);
      const [end, next] = start.matches(":checked") ? ["start", goal] : ["goal", start];
      this.#field(end).value = place.join(",");
      next.click();
      reread();
    });
  }

  /** The ends went with the maze into the page, so the next maze does not inherit them. */
  markUsed() {
    this.#used = true;
  }

  /** Drop what was true of the last maze alone. Ends may be typed before their maze is pasted. */
  forAnotherMaze() {
    this.#roles.clear();
    this.#choose({});
    const names = this.#used ? ["rows", "cols", "start", "goal"] : ["rows", "cols"];
    for (const name of names) this.#field(name).value = "";
    this.#used = false;
    one("#reading").replaceChildren();
  }

  /** @param {Record<string, string>} roles */
  #choose(roles) {
    // Choosing for 0 or 1 flips the other, unless an earlier choice still holds it in place.
    if ("0" in roles) this.#roles.delete("1");
    if ("1" in roles) this.#roles.delete("0");
    for (const [symbol, role] of Object.entries(roles)) this.#roles.set(symbol, role);
    const fields = [...this.#roles].map(([symbol, role]) => {
      const field = { type: "hidden", name: "role", value: `${role}:${symbol}` };
      return Object.assign(document.createElement("input"), field);
    });
    one("#roles").replaceChildren(...fields);
  }

  /** @param {string} name */
  #field(name) {
    return find(`[name=${name}]`, HTMLInputElement, this.form);
  }
}

/**
 * The row and column of the road cell nearest to a click, since a finger covers several cells.
 * @type {(click: MouseEvent, frame: HTMLElement) => number[] | undefined}
 */
function roadUnder(click, frame) {
  const { rows, cols, walls } = decode(frame.dataset.walls ?? "");
  const toCells = find("svg", SVGSVGElement, frame).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(click.clientX, click.clientY).matrixTransform(toCells);
  if (x < -1 || y < -1 || x > cols + 1 || y > rows + 1) return undefined;
  let nearest;
  let least = Infinity;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const distance = (row + 0.5 - y) ** 2 + (col + 0.5 - x) ** 2;
      if (walls[row * cols + col] === ROAD && distance < least) {
        [nearest, least] = [[row, col], distance];
      }
    }
  }
  return nearest;
}
