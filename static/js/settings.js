/** The solver, order, language and switches that the user has chosen. They travel in the link. */

import { remember } from "./address.js";
import { all, find, on } from "./dom.js";
import { WAYS, WORDS } from "./maze.js";
import { isOn, SWITCHES, switchCalled } from "./switches.js";

export class Settings {
  #solver = find("[name=solver]", HTMLSelectElement);
  #order = find("[name=order]", HTMLSelectElement);

  /** @param {(name: string) => void} changed Called with the name of the control that changed. */
  constructor(changed) {
    on(document, "change", "#controls select, .options input, [name=lang]", (control) => {
      this.#apply();
      changed(control.getAttribute("name") ?? "");
    });
    this.#apply();
  }

  get solver() {
    return this.#solver.value;
  }

  /** What tells one run on a maze from another. */
  get run() {
    return `${this.solver} ${this.#order.value}`;
  }

  /** @param {string} order */
  setOrder(order) {
    this.#order.value = order;
    this.#apply();
  }

  #apply() {
    const [predict, notation, distances, lines, digits] = SWITCHES.map((name) =>
      this.#readSwitch(name),
    );
    const [solver, order] = [this.solver, this.#order.value];
    const lang = find("[name=lang]:checked", HTMLInputElement).value;
    remember({ solver, order, lang, notation, distances, predict, lines, digits });
    const ways = [...order].map((way) => WORDS[WAYS.indexOf(way)]);
    const names = { solver: this.#solver.selectedOptions[0].text, order: ways.join(", ") };
    for (const [name, text] of Object.entries(names)) {
      for (const blank of all(`[data-names=${name}]`)) blank.textContent = text;
    }
  }

  /** A switch shows, and counts, only if the chosen solver offers it. @param {string} name */
  #readSwitch(name) {
    const input = switchCalled(name);
    const offered = name in this.#solver.selectedOptions[0].dataset;
    input.closest("label")?.toggleAttribute("hidden", !offered);
    return isOn(name) ? input.value : "";
  }
}
