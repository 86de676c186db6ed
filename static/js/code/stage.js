/**
 * The board of /code. It shows a replay, or else the maze that is written in her program.
 * @import {Maze} from "../maze.js"
 * @import {Run} from "../replay/run.js"
 * @import {WrittenMaze} from "./written.js"
 */

import { remember } from "../address.js";
import { Board } from "../board/board.js";
import { all, one } from "../dom.js";
import { showVariables } from "../panels/variables.js";
import { Player } from "../player.js";
import { Replay } from "../replay/replay.js";
import { isOn } from "../switches.js";
import { Tools } from "../tools.js";
import { tr } from "../translations.js";
import { Viewer } from "../viewer.js";
import { isProgramLink } from "./work.js";

export class Stage extends Viewer {
  tools = new Tools(this.board);
  /** @type {WrittenMaze | undefined} */
  #written;
  /** The written maze, as it was when it was last read. */
  #drawing = "";
  /** A replay of some other maze than the written one must not be drawn on. */
  #elsewhere = false;

  constructor() {
    super(new Board(one(".board")));
    showVariables(this.panels);
    this.panels.panes.choose("code");
    one(".stage").dataset.tool = this.tools.inHand;
    this.tools.putDown();
    one(".options").addEventListener("change", () => {
      this.show();
      // A program's link has no parameters.
      if (!isProgramLink(location.hash)) remember({ digits: isOn("digits") ? "0" : "" });
    });
    this.listenToBoard({
      press: (place, { tool, byFinger = false } = {}) =>
        this.#canDraw && !!this.#written?.press(place, tool ?? this.tools.forStroke(byFinger)),
      drag: (place) => this.#written?.drag(place),
      release: () => this.#written?.release(),
      abandon: () => this.#written?.abandon(),
    });
    this.setPlayer(undefined);
    this.show();
    this.#showHint();
  }

  /** @returns {Maze} */
  get maze() {
    return (!this.player && this.#written?.maze) || this.board.maze;
  }

  get #canDraw() {
    return !!this.#written?.canDraw && !this.#elsewhere;
  }

  /** @param {WrittenMaze} written */
  follow(written) {
    this.#written = written;
    written.addEventListener("draw", () => this.clear());
    written.addEventListener("read", () => {
      const before = this.#drawing;
      this.#drawing = JSON.stringify(written.seen?.maze);
      // While she mends her search, its replay stays for her to look at.
      if (!this.player || (before !== this.#drawing && written.isNews)) this.clear();
      else this.#showHint();
    });
  }

  /** Note whether the replay is of the written maze. @param {boolean} elsewhere */
  set elsewhere(elsewhere) {
    this.#elsewhere = elsewhere;
    this.#showHint();
  }

  /** @type {(run: Run, step: number, plays: boolean) => void} */
  begin(run, step, plays) {
    this.tools.putDown();
    this.open(new Player(new Replay(run), this.board, this.panels), { step, look: 0 });
    if (plays) this.timeline.go("play");
  }

  /** With no replay the transport is off: only Run runs a program. @param {Player | undefined} player */
  setPlayer(player) {
    super.setPlayer(player);
    one(".timeline").classList.toggle("long", !!player && player.total >= 1000);
    for (const button of all("[data-go]")) button.toggleAttribute("disabled", !player);
  }

  /** Take the replay away. */
  clear() {
    const { legend, symbols = [] } = this.#written?.seen ?? {};
    if (this.player) this.setPlayer(undefined);
    one("#seen").replaceChildren();
    if (legend) one("#legends").innerHTML = legend;
    if (symbols.length) this.board.bareSymbols = symbols.map((text, colour) => ({ text, colour }));
    this.elsewhere = false;
    this.show();
  }

  #showHint() {
    const why = this.#elsewhere ? "" : (this.#written?.seen?.why_not ?? "");
    one(".stage").classList.toggle("fixed", !this.#canDraw);
    one("#hint").textContent = this.#canDraw
      ? tr("Draw here, and your code changes to match.")
      : why;
  }
}
