/**
 * The panels beside the board: the listing, and the tabs of lists, tree and log.
 * @import {Replay} from "../replay/replay.js"
 */

import { all, count, find, grouped, on, one } from "../dom.js";
import { showList, showLog } from "./lists.js";
import { Rows } from "./rows.js";
import { showTree } from "./tree.js";

export class Panels {
  #listings = one("#listings");
  #tabs = one("#panels");
  #line = "";
  #chosen = "";
  /** @type {Rows[]} */
  #rows = [];

  /** @param {(step: number) => void} jump Called when a row that stands for a step is chosen. */
  constructor(jump) {
    on(this.#tabs, "click", "[data-step]", ({ dataset }) => jump(Number(dataset.step)));
    on(document, "change", "[name=panel], [name=lang]", (input) => {
      if (input.matches("[name=panel]")) this.#chosen = input.getAttribute("value") ?? "";
      this.#showChosen();
    });
    new ResizeObserver(() => this.#light(this.#line)).observe(this.#listings);
    this.adopt();
  }

  /** The name of the solver whose panels these are. */
  get solver() {
    return one("[data-solver]", this.#tabs).dataset.solver;
  }

  /** Take over the listings and panels that the server has sent. */
  adopt() {
    const chosen = this.#tabs.querySelector(`[value="${this.#chosen}"]`);
    if (chosen instanceof HTMLInputElement) chosen.checked = true;
    this.#rows = all(".rows", this.#tabs).map(
      (element) => new Rows(element, element.dataset.list ? "div" : "button"),
    );
    this.#showChosen();
    this.show();
  }

  /** @param {string} tag */
  hasLine(tag) {
    return !!this.#listings.querySelector(`[data-tags~="${tag}"]`);
  }

  /**
   * @param {Replay} [replay] Without one, the panels are empty.
   * @param {string} [line] The tag of the line to light.
   * @param {number} [logged] How many steps the log lists.
   */
  show(replay, line = "", logged = 0) {
    if (replay && replay.trace.solver.name !== this.solver) return;
    if (line !== this.#line) this.#light(line);
    for (const rows of this.#rows) {
      const { element } = rows;
      const list = replay?.state.lists.find(({ rule }) => rule.name === element.dataset.list);
      const size = element.parentElement?.querySelector(".size");
      if (size) size.textContent = list ? grouped(list.size) : "";
      if (!replay) rows.show(0, 0, () => {});
      else if (list) showList(rows, replay.state, list);
      else if (element.matches(".tree")) showTree(rows, replay.state);
      else showLog(rows, replay, logged);
    }
    for (const tally of all(".tally", this.#tabs)) {
      const { branches = [], best = -1 } = replay?.state ?? {};
      const found = count(branches.length, "route");
      tally.textContent = best < 0 ? found : `${found} · best ${count(best, "move")}`;
    }
  }

  #showChosen() {
    const [tab, language] = ["panel", "lang"].map(
      (name) => find(`[name=${name}]:checked`, HTMLInputElement).value,
    );
    for (const panel of all("[data-panel]")) panel.hidden = panel.dataset.panel !== tab;
    for (const code of all("[data-language]")) code.hidden = code.dataset.language !== language;
    this.#light(this.#line);
  }

  /** @param {string} tag */
  #light(tag) {
    this.#line = tag;
    const box = this.#listings;
    for (const line of all("[aria-current]", box)) line.ariaCurrent = null;
    const lit = all(`ol:not([hidden]) [data-tags~="${tag}"]`, box);
    for (const line of lit) line.ariaCurrent = "step";
    // scrollIntoView would move the whole page on a phone.
    const shown = lit[0] ?? box.querySelector("ol:not([hidden]) .faulty");
    if (!shown) return;
    const top = shown.offsetTop - box.scrollTop;
    const room = box.clientHeight - shown.offsetHeight * Math.max(lit.length, 1);
    if (top < 0 || top > room) box.scrollTop += top - room / 2;
  }
}
