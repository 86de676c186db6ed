/** Opening and closing dialogs. A dialog is sent "opened", which htmx can trigger on. */

import { copy } from "../clipboard.js";
import { all, find, on } from "../dom.js";

/** @param {string} id */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  dialog.dispatchEvent(new Event("opened"));
}

on(document, "click", "[data-opens]", ({ dataset }) => openDialog(dataset.opens ?? ""));
on(document, "click", "[data-close]", (button) => button.closest("dialog")?.close());
// A preview is out of date from the first keystroke until the next one arrives.
on(document, "input", "dialog form", (form) => {
  for (const button of all("[data-maze]", form)) button.toggleAttribute("disabled", true);
});
on(document, "click", "[data-copy]", (button) => {
  const field = document.getElementById(button.dataset.copy ?? "");
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    copy(field.value, button);
  }
});
