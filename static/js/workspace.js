/** The editor and its run, wired to the board and the buttons. The home page and /embed use this. */

import { query, remember } from "./address.js";
import { Board } from "./board/board.js";
import { find, framed, inDialog, on, one } from "./dom.js";
import { Editor } from "./editor.js";
import { bringRunIntoView } from "./fit.js";
import { keyOf } from "./keys.js";
import { decode } from "./link.js";
import { hasMud } from "./maze.js";
import { Runner } from "./runner.js";
import { isOn } from "./switches.js";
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
    this.#offerMud();
    const { step, look } = one(".workspace").dataset;
    const paused = step || this.runner.settings.build;
    if (paused) this.runner.solve({ step: Number(step), look: Number(look) });
    else if (isOn("predict")) this.runner.solve("play");
    if ((paused || isOn("predict")) && !framed) bringRunIntoView();
  }

  #listenToBoard() {
    const { editor, tools, runner } = this;
    runner.listenToBoard({
      press: (place, { tool, byFinger = false } = {}) =>
        editor.press(place, tool ?? tools.forStroke(byFinger)),
      drag: (place) => editor.drag(place),
      release: () => editor.release(),
      abandon: () => editor.abandon(),
    });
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

  /** The Mud tool stays out of sight until a maze or a solver has a use for it. */
  #offerMud() {
    const { editor, tools, runner } = this;
    const offer = () => {
      if (hasMud(editor.maze) || runner.settings.offers("mud")) tools.offer("mud", true);
    };
    editor.addEventListener("commit", offer);
    on(document, "change", "[name=solver]", offer);
    offer();
  }

  /** @param {string} [build] A build to play, in place of the solver's run. */
  #solveAndWatch(build) {
    // From here Space pauses and the arrow keys step, as in any player.
    this.timeline.playButton.focus({ preventScroll: true });
    this.runner.leaveBuild();
    if (build) this.runner.watch(build, "play");
    else this.runner.solve("play");
    bringRunIntoView();
  }

  #listenToButtons() {
    one("#controls .loud").addEventListener("pointerenter", () => this.runner.expect());
    on(document, "submit", "#controls", (_, event) => {
      event.preventDefault();
      this.#solveAndWatch();
    });
    document.addEventListener("keydown", (event) => {
      if (keyOf(event) !== "Enter" || !(event.ctrlKey || event.metaKey) || inDialog()) return;
      event.preventDefault();
      find("#controls", HTMLFormElement).requestSubmit();
    });
    on(document, "click", "[data-maze]", (button) => {
      const { maze = "", order, moves = "", build } = button.dataset;
      button.closest("dialog")?.close();
      if (order) this.runner.settings.setWays(order, moves);
      this.editor.replace(decode(maze));
      // If the maze is the same one, its half-done build has just come back.
      this.runner.leaveBuild();
      if (build || order || isOn("predict")) this.#solveAndWatch(build);
    });
  }
}
