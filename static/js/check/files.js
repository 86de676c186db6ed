/** Outputs that come as files: chosen, or dropped. */

import { closeDialogs, find, one } from "../dom.js";

/**
 * Several files are a class's outputs. One file is an output only if it is dropped where outputs
 * go. Anywhere else it is left to Open, as a maze.
 * @param {(files: File[]) => void} take
 */
export function listenToFiles(take) {
  const picker = find("#output-files", HTMLInputElement);
  const place = one("#outputs");
  /** @param {DragEvent} event */
  const isForUs = ({ dataTransfer, target }) => {
    const files = [...(dataTransfer?.items ?? [])].filter((item) => item.kind === "file").length;
    const aimed = target instanceof Element && target.closest("[data-outputs]");
    return files > 1 || (files === 1 && !!aimed);
  };

  one("#choose-files").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // Or the same files, chosen again, would be no change.
    if (files.length) take(files);
  });

  document.addEventListener("dragover", (event) => {
    place.classList.toggle("taking", isForUs(event));
  });
  document.addEventListener("dragleave", () => place.classList.remove("taking"));
  document.addEventListener(
    "drop",
    (event) => {
      place.classList.remove("taking");
      if (!isForUs(event)) return;
      event.preventDefault();
      event.stopPropagation();
      closeDialogs();
      take([...(event.dataTransfer?.files ?? [])]);
    },
    { capture: true },
  );
}
