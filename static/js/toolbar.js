/**
 * Undo, redo and Clear, and the hint that goes after the first stroke.
 * @import {Editor} from "./editor.js"
 */

import { find, inDialog, on, one } from "./dom.js";
import { keyOf } from "./keys.js";

/** @param {Editor} editor */
export function listenToToolbar(editor) {
  const undo = find("#undo", HTMLButtonElement);
  const redo = find("#redo", HTMLButtonElement);
  undo.addEventListener("click", () => editor.undo());
  redo.addEventListener("click", () => editor.redo());
  const offer = () => {
    const { past, future } = editor.trail;
    undo.disabled = !past.length;
    redo.disabled = !future.length;
    if (past.length) one("#hint").classList.add("done");
  };
  editor.addEventListener("commit", offer);
  offer();
  document.addEventListener("keydown", (event) => {
    const key = keyOf(event).toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || inDialog()) return;
    // Present and an embedded exercise have no tools, and so no Undo.
    if (document.querySelector(".presenting, .exercise")) return;
    if (key === "y" || (key === "z" && event.shiftKey)) editor.redo();
    else if (key === "z") editor.undo();
    else return;
    event.preventDefault();
  });

  on(document, "click", "#clear", () => {
    const walls = new Uint8Array(editor.maze.walls.length);
    editor.replace({ ...editor.maze, walls, mud: undefined });
  });
}
