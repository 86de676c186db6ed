/**
 * The tools, undo and redo, and the hint that goes after the first stroke.
 * @import {Board} from "./board/board.js"
 * @import {Editor} from "./editor.js"
 */

import { find, inDialog, on, one } from "./dom.js";

/** @type {(editor: Editor, board: Board) => void} */
export function listenToToolbar(editor, board) {
  const undo = find("#undo", HTMLButtonElement);
  const redo = find("#redo", HTMLButtonElement);
  undo.addEventListener("click", () => editor.undo());
  redo.addEventListener("click", () => editor.redo());
  editor.addEventListener("commit", () => {
    undo.disabled = !editor.past.length;
    redo.disabled = !editor.future.length;
    if (editor.past.length) one("#hint").classList.add("done");
  });
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || inDialog()) return;
    if (key === "y" || (key === "z" && event.shiftKey)) editor.redo();
    else if (key === "z") editor.undo();
    else return;
    event.preventDefault();
  });

  on(document, "click", "#clear", () => {
    editor.replace({ ...editor.maze, walls: new Uint8Array(editor.maze.walls.length) });
  });
  on(document, "change", "[name=tool]", (input) => {
    editor.tool = board.element.dataset.tool = input.getAttribute("value") ?? "";
  });
  const offerPan = () => {
    one("label:has([value=pan])").hidden = !board.zoomable;
    if (editor.tool === "pan" && !board.zoomable) one("[name=tool]").click();
  };
  board.addEventListener("reshape", offerPan);
  offerPan();
}
