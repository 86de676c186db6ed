/** The Open dialog: paste, pick or drop a maze, and correct how it was read. */

import { find, inDialog, on, one } from "../dom.js";
import { dismiss, notify } from "../notice.js";
import { cancel } from "../server.js";
import { openDialog } from "./dialogs.js";

const ENDS = ["start", "goal"];

export function listenToOpen() {
  const form = one("#open form");
  const text = find("textarea", HTMLTextAreaElement, form);
  const file = find("[type=file]", HTMLInputElement, form);
  /** @param {string} name */
  const field = (name) => find(`[name=${name}]`, HTMLInputElement, form);
  const reread = () => form.dispatchEvent(new Event("reread"));

  /** Corrections were made for the maze before, so a new one starts without them. */
  const readAfresh = () => {
    cancel(form);
    one("#reading").replaceChildren();
    for (const end of ENDS) field(end).value = "";
    const limit = Number(form.dataset.mostBytes);
    if ((file.files?.[0] ?? new Blob([text.value])).size <= limit) return reread();
    notify(form, `That is too large. The limit for a file or a paste is ${limit / 2 ** 20} MB.`);
  };
  text.addEventListener("input", () => {
    file.value = "";
    readAfresh();
  });
  const readFile = () => {
    text.value = "";
    readAfresh();
  };
  file.addEventListener("change", readFile);

  on(form, "input", "[name=start], [name=goal]", reread);
  on(form, "change", "#reading select", (select) => {
    const { symbol } = select.dataset;
    // Choosing for 0 or 1 flips the other, unless an earlier choice still holds it in place.
    if (symbol === "0" || symbol === "1") {
      form.querySelector(`[data-symbol="${1 - Number(symbol)}"]`)?.removeAttribute("name");
    }
    select.setAttribute("name", "role");
    reread();
  });
  on(form, "click", ".question button", ({ dataset }) => {
    for (const end of ENDS) field(end).value = dataset[end] || field(end).value;
    reread();
  });
  one("#open").addEventListener("close", () => dismiss(form));

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openDialog("open");
    file.files = event.dataTransfer.files;
    readFile();
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || inDialog() || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    openDialog("open");
    text.value = pasted;
    text.dispatchEvent(new Event("input"));
  });
}
