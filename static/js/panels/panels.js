/**
 * The panels beside the board: the listing, and the tabs of lists, tree and log.
 * @import {Replay} from "../replay/replay.js"
 */

import { all, find, on, one } from "../dom.js";
import { tell } from "../replay/words.js";
import { grouped } from "../translations.js";
import { showList, showLog } from "./list-rows.js";
import { Panes } from "./panes.js";
import { Rows } from "./rows.js";
import { showTree, tallyOf } from "./tree.js";

export class Panels {
  panes = new Panes();
  #listings = one("#listings");
  #tabs = one("#panels");
  #line = "";
  #chosen = "";
  /** @type {Rows[]} */
  #rows = [];
  /** @type {((replay?: Replay) => void) | undefined} Shows a part that only some pages have. */
  alsoShow;

  /** @param {(step: number) => void} jump Called when a row that stands for a step is chosen. */
  constructor(jump) {
    on(this.#tabs, "click", "[data-step]", ({ dataset }) => jump(Number(dataset.step)));
    on(document, "change", "[name=panel], [name=lang]", (input) => {
      if (input.matches("[name=panel]")) this.#chosen = input.getAttribute("value") ?? "";
      this.#showChosen();
    });
    new ResizeObserver(() => this.#light(this.#line)).observe(this.#listings);
    this.#takeOver();
  }

  /** The name of the view that is on the page. */
  get view() {
    return one("[data-view]", this.#tabs).dataset.view;
  }

  /** Put another view on the page. Each of its parts names the element that it fills. @param {HTMLTemplateElement} template */
  adopt(template) {
    for (const part of all("[data-fills]", template.content)) {
      one(`#${part.dataset.fills}`).replaceChildren(...part.childNodes);
    }
    this.#takeOver();
  }

  #takeOver() {
    const chosen = this.#tabs.querySelector(`[value="${this.#chosen}"]`);
    if (chosen instanceof HTMLInputElement) chosen.checked = true;
    this.#rows = all(".rows", this.#tabs).map(
      (element) => new Rows(element, element.dataset.list ? "div" : "button"),
    );
    this.panes.choose(this.panes.chosen);
    this.#showChosen();
    this.show();
  }

  /**
   * @param {Replay} [replay] Without one, the panels are empty.
   * @param {number} [logged] How many steps the log lists.
   * @param {boolean} [lit] Whether rows are lit. They are not while that would answer a question.
   */
  show(replay, logged = 0, lit = true) {
    const line = replay ? tell(replay.ledger, "line", replay.state.now) : "";
    if (line !== this.#line) this.#light(line);
    for (const rows of this.#rows) {
      const { element } = rows;
      const list = replay?.ledger.lists[element.dataset.list ?? ""];
      const size = element.parentElement?.querySelector(".size");
      if (size) size.textContent = list ? grouped(list.size(replay.state.now)) : "";
      if (!replay) rows.show(0, 0, () => {});
      else if (list) showList(rows, replay, list, lit);
      else if (element.matches(".tree")) showTree(rows, replay);
      else showLog(rows, replay, logged, lit);
    }
    for (const tally of all(".tally", this.#tabs)) tally.textContent = tallyOf(replay);
    this.alsoShow?.(replay);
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
    // A mistake's faulty lines stay in view too, if there is room for both.
    const both = all("ol:not([hidden]) :is(.faulty, [aria-current])", box);
    reveal(!lit.length || heightOf(both) <= box.clientHeight ? both : lit, box);
  }
}

/** From the top of the first line to the foot of the last. @param {HTMLElement[]} lines */
function heightOf(lines) {
  const last = lines[lines.length - 1];
  return last.offsetTop + last.offsetHeight - lines[0].offsetTop;
}

/** Scroll a box, and never the page round it, until these lines show. @type {(lines: HTMLElement[], box: HTMLElement) => void} */
function reveal(lines, box) {
  if (!lines.length) return;
  const top = lines[0].offsetTop - box.scrollTop;
  const room = box.clientHeight - heightOf(lines);
  if (top < 0 || top > room) box.scrollTop += top - Math.max(room / 2, 0);
}
