/**
 * The printed page: a worksheet, its answer sheet or, by the browser's own Print, the moment shown.
 * Only the board and the heading change for it. The run and Predict's score never do.
 * Both sheets are of the solver, though, so they leave a build.
 * @import {Runner} from "./runner.js"
 */

import { find, on, one } from "./dom.js";
import { printPage, whilePrinting } from "./paper.js";
import { Replay } from "./replay/replay.js";

export class Worksheet {
  /** @type {"moment" | "blank" | "solved"} */
  #sheet = "moment";
  #awaiting = new AbortController();

  /** @param {Runner} runner */
  constructor(runner) {
    this.runner = runner;
    whilePrinting(() => this.#lay());
    addEventListener("afterprint", () => {
      this.#sheet = "moment";
    });
    on(document, "click", "#print", (button) => {
      button.closest("dialog")?.close();
      this.#awaiting.abort();
      const sheet = find("[name=solved]", HTMLInputElement).checked ? "solved" : "blank";
      // Even the blank sheet needs the solver's legend, which a build has put away.
      const ready = !runner.settings.build && (sheet === "blank" || runner.player);
      if (ready) this.#print(sheet);
      else this.#solveAndPrint(sheet);
    });
  }

  /** @param {"blank" | "solved"} sheet */
  #print(sheet) {
    this.runner.timeline.pause();
    this.#sheet = sheet;
    printPage();
  }

  /** @param {"blank" | "solved"} sheet */
  #solveAndPrint(sheet) {
    const { runner } = this;
    runner.leaveBuild();
    this.#awaiting = new AbortController();
    const until = { once: true, signal: this.#awaiting.signal };
    runner.timeline.addEventListener("rest", () => this.#print(sheet), until);
    // If this run never comes, the next one that the user asks for must not be printed.
    const giveUp = () => this.#awaiting.abort();
    runner.editor.addEventListener("draw", giveUp, until);
    runner.timeline.addEventListener("want", giveUp, until);
    for (const type of ["submit", "change"])
      one(".narration").addEventListener(type, giveUp, until);
    runner.solve({ step: 0, look: 0 });
  }

  /** Put the sheet on the board. Returns what puts the screen's moment back. */
  #lay() {
    const { runner } = this;
    const { board, editor, player } = runner;
    const ended = this.#sheet === "moment" && player && player.step === player.total;
    const solved = this.#sheet === "solved" && player;
    one(".worksheet").classList.toggle("solved", !!(solved || ended));
    // A map alone does not tell that its search was cut short, or that its route is a long one.
    one("#worksheet-verdict").textContent = document.querySelector(".verdict")?.textContent ?? "";
    // Both sheets are about the digits.
    if (this.#sheet !== "moment") board.hidesDigits = false;
    if (solved) {
      const replay = new Replay(player.replay.run);
      replay.seek(replay.total);
      board.show(editor.maze, { state: replay.state });
      one("#legends").classList.add("ended");
    } else if (this.#sheet === "blank") board.show(editor.maze);
    return () => runner.show();
  }
}
