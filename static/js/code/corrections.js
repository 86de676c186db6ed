/**
 * What she says about her maze, which wins over what was seen.
 * @typedef {{variable?: string, roles?: Record<string, string>, start?: string, goal?: string}} Corrections
 * @import {Studio} from "./studio.js"
 */

import { find, on, one } from "../dom.js";
import { messageOf } from "./requests.js";

/** @param {Studio} studio */
export function listenToCorrections(studio) {
  const form = find("#corrections", HTMLFormElement);
  /** @param {Corrections} corrections */
  const apply = async (corrections) => {
    try {
      await studio.restudy(corrections);
      form.closest("dialog")?.close();
      one("#seen button").focus({ preventScroll: true });
    } catch (error) {
      Object.assign(one(".problem", form), { textContent: messageOf(error), hidden: false });
    }
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    apply(withChanges(studio.corrections, form));
  });
  on(form, "click", "[data-forgets]", () => apply({}));
}

/** Only what she changed is a correction, so the rest can follow from it. @type {(earlier: Corrections, form: HTMLFormElement) => Corrections} */
function withChanges(earlier, form) {
  const corrections = { ...earlier };
  for (const select of form.querySelectorAll("select")) {
    if (select.selectedOptions[0]?.defaultSelected !== false) continue;
    // All else was said of the other grid.
    if (select.name === "variable") return { variable: select.value };
    corrections.roles = { ...corrections.roles, [select.dataset.symbol ?? ""]: select.value };
  }
  for (const { name, value, defaultValue } of form.querySelectorAll("input")) {
    if (value !== defaultValue) Object.assign(corrections, { [name]: value });
  }
  return corrections;
}
