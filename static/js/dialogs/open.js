/** The Open dialog: paste, pick or drop a maze. */

import { find, inDialog, on, one } from "../dom.js";
import { dismiss, notify } from "../notice.js";
import { cancel } from "../server.js";
import { tr } from "../translations.js";
import { Corrections } from "./corrections.js";
import { openDialog, outdate } from "./dialogs.js";

export function listenToOpen() {
  const form = one("#open form");
  const preview = one("#reading");
  const text = find("textarea", HTMLTextAreaElement, form);
  const picker = find("[type=file]", HTMLInputElement, form);
  const limit = Number(form.dataset.mostBytes);
  /** A copy of the picked file, which stays as it was when the one on disk changes. */
  let held = /** @type {File | undefined} */ (undefined);
  let newest = held;

  /** @param {string} problem */
  const refuse = (problem) => {
    cancel(form);
    preview.replaceChildren();
    notify(form, problem);
  };
  const tooLarge = tr("That is too large. The limit for a file or a paste is {size} MB.", {
    size: limit / 2 ** 20,
  });
  const reread = () => {
    cancel(form);
    outdate(preview);
    if (new Blob([text.value]).size > limit) refuse(tooLarge);
    else form.dispatchEvent(new Event("reread"));
  };
  const corrections = new Corrections(form, reread);

  /** @param {File} [file] */
  const hold = (file) => {
    const transfer = new DataTransfer();
    if (file) transfer.items.add(file);
    picker.files = transfer.files;
    held = file;
  };
  const readText = () => {
    newest = undefined;
    hold();
    reread();
  };
  /** @param {File} file */
  const readFile = async (file) => {
    newest = file;
    cancel(form);
    outdate(preview);
    const bytes = file.size <= limit && (await file.arrayBuffer().catch(() => null));
    if (newest !== file) return;
    if (!bytes) {
      hold();
      const unreadable = tr("{file} cannot be read. Pick it again.", { file: file.name });
      return refuse(file.size > limit ? tooLarge : unreadable);
    }
    if (file.name !== held?.name) corrections.forAnotherMaze();
    // With a copy in the picker, a browser takes the same file, picked again, for a change.
    hold(new File([bytes], file.name));
    text.value = "";
    reread();
  };

  text.addEventListener("beforeinput", () => {
    if (text.selectionEnd - text.selectionStart === text.value.length) corrections.forAnotherMaze();
  });
  text.addEventListener("input", readText);
  picker.addEventListener("change", () => {
    const picked = picker.files?.[0];
    // Chromium empties the picker when its dialog is cancelled.
    hold(held);
    if (picked) readFile(picked);
  });
  on(form, "click", "[data-maze]", () => corrections.markUsed());
  one("#open").addEventListener("close", () => dismiss(form));

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openDialog("open");
    readFile(event.dataTransfer.files[0]);
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || inDialog() || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    openDialog("open");
    corrections.forAnotherMaze();
    text.value = pasted;
    readText();
  });
}
