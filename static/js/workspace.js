/**
 * The editor and its run, wired to the board and the buttons. The home page and /embed both use this.
 * @import {Pen} from "./board/gestures.js"
 */

import { query, remember } from "./address.js";
import { Board } from "./board/board.js";
import { listenToPointers, listenToZoom } from "./board/gestures.js";
import { listenToKeys } from "./board/keyboard.js";
import { copy } from "./clipboard.js";
import { find, inDialog, on, one } from "./dom.js";
import { Editor } from "./editor.js";
import { bringRunIntoView, fitListings } from "./fit.js";
import { decode } from "./link.js";
import { asText, cellAt, inTextbook, NOWHERE } from "./maze.js";
import { Runner } from "./runner.js";
import { clickOnlyOnce } from "./taps.js";
import { listenToToolbar } from "./toolbar.js";
import { Tools } from "./tools.js";

export class Workspace {
  board = new Board(one(".board"));
  editor = new Editor(this.board.maze);
  tools = new Tools(this.board);
  runner = new Runner(this.board, this.editor, this.tools);
  timeline = this.runner.timeline;

  constructor() {
    remember({ m: this.editor.code });
    this.#listenToBoard();
    this.#listenToButtons();
    fitListings();
    const { step, look } = one(".workspace").dataset;
    if (step) this.runner.solve({ step: Number(step), look: Number(look) });
    else if (this.runner.settings.predict) this.runner.solve("play");
  }

  #listenToBoard() {
    const { board, editor, tools, runner } = this;
    const { predict } = runner;
    /** @type {Pen} */
    const pen = {
      press: (place, { tool, byFinger = false } = {}) =>
        !predict.running && editor.press(place, tool ?? tools.forStroke(byFinger)),
      tap(place) {
        const cell = cellAt(editor.maze, place);
        if (predict.running && cell !== NOWHERE) predict.answer(cell);
      },
      drag: (place) => editor.drag(place),
      release: () => editor.release(),
      abandon: () => editor.abandon(),
    };
    clickOnlyOnce(".asking .viewport, #answers");
    listenToPointers(board, pen);
    listenToKeys(board, pen);
    listenToZoom(board, one(".zoom"));
    listenToToolbar(editor);
    editor.addEventListener("draw", () => runner.drop());
    editor.addEventListener("commit", () => {
      const changed = query().get("m") !== editor.code;
      if (changed) runner.drop();
      remember({ m: editor.code });
      runner.resume();
      if (changed && runner.player) tools.putDown();
    });
  }

  #solveAndWatch() {
    // From here Space pauses and the arrow keys step, as in any player.
    this.timeline.playButton.focus({ preventScroll: true });
    this.runner.solve("play");
    bringRunIntoView();
  }

  #listenToButtons() {
    on(document, "submit", "#controls", (_, event) => {
      event.preventDefault();
      this.#solveAndWatch();
    });
    document.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || inDialog()) return;
      event.preventDefault();
      find("#controls", HTMLFormElement).requestSubmit();
    });
    on(document, "click", "[data-maze]", (button) => {
      const { maze = "", order } = button.dataset;
      button.closest("dialog")?.close();
      if (order) this.runner.settings.setOrder(order);
      this.editor.replace(decode(maze));
      if (order || this.runner.settings.predict) this.#solveAndWatch();
    });
    on(document, "click", "[data-copy-map]", (button) => {
      const { maze } = this.editor;
      const { player, settings } = this.runner;
      const final = button.dataset.copyMap === "after" && player?.replay.final;
      const digits = final || maze.walls;
      copy(asText(maze, settings.textbook ? inTextbook(maze, digits) : digits), button);
    });
  }
}
