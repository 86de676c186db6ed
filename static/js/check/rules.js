/** The dialog of an assignment's rules. Its fields have the names of the link's parameters. */

import { remember } from "../address.js";
import { all, find } from "../dom.js";

/** @param {() => void} changed Called once the link holds the new rules. */
export function listenToRules(changed) {
  const form = find("#rules form", HTMLFormElement);
  const names = all("[name]", form).map((field) => field.getAttribute("name") ?? "");
  const rememberRules = () => {
    const set = new FormData(form);
    remember(Object.fromEntries(names.map((name) => [name, String(set.get(name) ?? "")])));
  };

  rememberRules();
  form.addEventListener("change", () => {
    rememberRules();
    changed();
  });
}
