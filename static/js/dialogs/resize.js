/**
 * The Resize dialog.
 * @import {Editor} from "../editor.js"
 */

import { find, one } from "../dom.js";
import { resized } from "../maze.js";

/** @param {Editor} editor */
export function listenToResize(editor) {
  const dialog = find("#resize", HTMLDialogElement);
  const form = one("form", dialog);
  const problem = one(".problem", form);
  const [rows, cols] = ["rows", "cols"].map((name) =>
    find(`[name=${name}]`, HTMLInputElement, form),
  );
  dialog.addEventListener("opened", () => {
    rows.valueAsNumber = editor.maze.rows;
    cols.valueAsNumber = editor.maze.cols;
    problem.hidden = true;
    rows.select();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.hidden = rows.valueAsNumber * cols.valueAsNumber <= Number(form.dataset.mostCells);
    if (!problem.hidden) return;
    dialog.close();
    editor.replace(resized(editor.maze, rows.valueAsNumber, cols.valueAsNumber));
  });
}
