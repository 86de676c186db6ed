/** The switches under the sentence. One that is hidden is not offered, and counts as off. */

import { find } from "./dom.js";

export const SWITCHES = ["predict", "notation", "distances", "lines", "digits"];

/** @param {string} name */
export const switchCalled = (name) => find(`.options [name=${name}]`, HTMLInputElement);

/** @param {string} name */
export function isOn(name) {
  const input = switchCalled(name);
  return input.checked && !input.closest("label")?.hidden;
}
