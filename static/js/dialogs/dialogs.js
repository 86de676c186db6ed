/** Opening and closing dialogs. A dialog is sent "opened", which htmx can trigger on. */

import { copy } from "../clipboard.js";
import { all, closeDialogs, find, inDialog, on, one } from "../dom.js";
import { keyOf } from "../keys.js";

/** Open a dialog, in place of any other: a file can be dropped on one. @param {string} id */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  closeDialogs(dialog);
  if (!dialog.open) dialog.showModal();
  dialog.dispatchEvent(new Event("opened"));
}

/** Fade a preview and stop its use, until the next one arrives. @param {HTMLElement} preview */
export function outdate(preview) {
  for (const part of preview.children) part.classList.add("outdated");
  for (const button of all("[data-maze], [data-copy]", preview)) {
    button.toggleAttribute("disabled", true);
  }
}

// An element marked `data-preview` shows the answer to the newest request, or nothing.
document.addEventListener("htmx:before:request", (event) => {
  const preview = event instanceof CustomEvent && event.detail.ctx.target;
  if (preview instanceof HTMLElement && "preview" in preview.dataset) outdate(preview);
});
document.addEventListener("htmx:finally:request", (event) => {
  if (!(event instanceof CustomEvent)) return;
  const { target, request } = /** @type {HtmxContext} */ (event.detail.ctx);
  const replaced = request.signal.aborted && request.signal.reason !== "timeout";
  if (!replaced && target?.matches("[data-preview]:has(> .outdated)")) target.replaceChildren();
});

on(document, "click", "[data-opens]", ({ dataset }) => openDialog(dataset.opens ?? ""));
on(document, "click", "[data-close]", (button) => button.closest("dialog")?.close());
on(document, "input", "#new form", () => outdate(one("#generated")));
on(document, "click", "[data-copy]", (button) => {
  const field = document.getElementById(button.dataset.copy ?? "");
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    copy(field.value, button);
  }
});

/** On a page that lists its keys, "?" opens the list. */
export function listenToHelpKey() {
  document.addEventListener("keydown", (event) => {
    if (keyOf(event) === "?" && !inDialog()) openDialog("keys");
  });
}
