/** The solver, order, moves, language and switches that the user has chosen. They travel in the link. */

import { remember } from "./address.js";
import { all, find, on, one } from "./dom.js";
import { isOn, SWITCHES, switchCalled } from "./switches.js";

export class Settings {
  #solver = find("[name=solver]", HTMLSelectElement);
  #order = find("[name=order]", HTMLSelectElement);
  /** The build that is watched in place of the solver's run, as a link writes it. */
  build = one("#controls").dataset.build ?? "";

  /** @param {(name: string) => void} changed Called with the name of the control that changed. */
  constructor(changed) {
    on(document, "change", "#controls [name], .options input, [name=lang]", (control) => {
      this.#apply();
      changed(control.getAttribute("name") ?? "");
    });
    this.#apply();
  }

  /** The name of the legend, listings and panels that go with these settings. */
  get view() {
    return this.build || `${this.#solver.value} ${this.#moves.value}`;
  }

  /** What tells one run on a maze from another. */
  get run() {
    return `${this.view} ${this.#order.value}`;
  }

  /** Whether the chosen solver has a use for a switch, for "mud" or for "diagonals". @param {string} name */
  offers(name) {
    return name in this.#solver.selectedOptions[0].dataset;
  }

  /** Look round as a maze that makes a point needs. @type {(order: string, moves: string) => void} */
  setWays(order, moves) {
    this.#order.value = order;
    find(`[name=moves][value="${moves}"]`, HTMLInputElement).checked = true;
    this.#apply();
  }

  /** @param {string} build */
  setBuild(build) {
    this.build = build;
    this.#apply();
  }

  get #moves() {
    return find("[name=moves]:checked", HTMLInputElement);
  }

  #apply() {
    const [predict, notation, distances, lines, digits] = SWITCHES.map((name) =>
      this.#readSwitch(name),
    );
    const [solver, order, moves] = [this.#solver.value, this.#order.value, this.#moves.value];
    const lang = find("[name=lang]:checked", HTMLInputElement).value;
    const { build } = this;
    one(".workspace").classList.toggle("building", !!build);
    remember({ build, solver, order, moves, lang, notation, distances, predict, lines, digits });
    one("#only-four").hidden = this.offers("diagonals");
    one("#diagonal-cost").hidden = !(this.offers("mud") && this.#moves.dataset.diagonals);
    const names = { solver: this.#solver.selectedOptions[0].text, looking: this.#looking };
    for (const [name, text] of Object.entries(names)) {
      for (const blank of all(`[data-names=${name}]`)) blank.textContent = text;
    }
  }

  /** How the search looks round, in the words that the menus carry. */
  get #looking() {
    const [order] = this.#order.selectedOptions;
    const { four = "", eight = "" } = order.dataset;
    const { first = "" } = order.parentElement?.dataset ?? {};
    const { looking = "" } = this.#solver.selectedOptions[0].dataset;
    const { diagonals, proviso = "" } = this.offers("diagonals") ? this.#moves.dataset : {};
    const ways = diagonals ? eight + proviso : four;
    return looking.replace("{first}", first).replace("{ways}", ways);
  }

  /** A switch shows, and counts, only if the chosen solver offers it. A build offers one. @param {string} name */
  #readSwitch(name) {
    const input = switchCalled(name);
    const offered = this.build ? name === "digits" : this.offers(name);
    input.closest("label")?.toggleAttribute("hidden", !offered);
    return isOn(name) ? input.value : "";
  }
}
