/**
 * Where there is no room for everything, a bar chooses what is shown beside the board and the
 * sentence. The choice is the workspace's `data-pane`, and panes.css hides the rest.
 */

import { find, on, one } from "../dom.js";

/** phone.css asks the same. */
export const onPhone = matchMedia("(width < 700px), (height < 480px)");

export class Panes {
  #bar = one(".panes");
  #always = false;
  /** "maze", "code", or the name of one of the view's tabs. */
  chosen = find(":checked", HTMLInputElement, this.#bar).value;

  constructor() {
    on(this.#bar, "change", "input", (input) => this.choose(input.getAttribute("value") ?? ""));
    onPhone.addEventListener("change", () => this.choose(this.chosen));
  }

  /** Show one pane at a time on a large screen too. @param {boolean} always */
  set always(always) {
    this.#always = always;
    this.choose(this.chosen);
  }

  /** Any name that the bar lacks stands for the view's first tab. @param {string} name */
  choose(name) {
    const offered = this.#bar.querySelector(`[value="${name}"]`);
    const radio =
      offered instanceof HTMLInputElement ? offered : find("#panes input", HTMLInputElement);
    radio.checked = true;
    this.chosen = radio.value;
    const { dataset } = one(".workspace");
    if (!onPhone.matches && !this.#always) delete dataset.pane;
    else {
      dataset.pane = this.chosen;
      const tab = document.querySelector(`[name=panel][value="${this.chosen}"]`);
      if (tab instanceof HTMLInputElement) tab.click();
    }
  }
}
