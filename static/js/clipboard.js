/** Copying text, and saying that it is done. */

import { announce } from "./dom.js";
import { tr } from "./translations.js";

/** @type {(text: string, button: HTMLElement) => Promise<void>} */
export async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A classroom server on plain HTTP has no navigator.clipboard, and nor has a framed page.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    button.after(field);
    field.select();
    if (!document.execCommand("copy")) return;
    field.remove();
    button.focus();
  }
  announce(tr("Copied."));
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 1500);
}
