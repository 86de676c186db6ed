/**
 * The editor and the player, wired together. The home page and /embed both use this.
 * @import {Pen} from "./board/gestures.js"
 * @typedef {string | number} Beginning A step to open a run at, or a button of the timeline to press.
 */

import { query, remember } from "./address.js";
import { Board } from "./board/board.js";
import { listenToPointers, listenToZoom } from "./board/gestures.js";
import { listenToKeys } from "./board/keyboard.js";
import { copy } from "./clipboard.js";
import { all, announce, inDialog, on, one } from "./dom.js";
import { Editor } from "./editor.js";
import { decode } from "./link.js";
import { asText, cellAt, inTextbook, NOWHERE } from "./maze.js";
import { Panels } from "./panels/panels.js";
import { Player } from "./player.js";
import { Predict } from "./predict.js";
import { Replay } from "./replay/replay.js";
import { unpack } from "./replay/trace.js";
import { cancel, load } from "./server.js";
import { Settings } from "./settings.js";
import { Timeline } from "./timeline.js";
import { listenToToolbar } from "./toolbar.js";

export class Workspace {
  board = new Board(one(".board"));
  editor = new Editor(this.board.maze);
  timeline = new Timeline(one(".timeline"));
  panels = new Panels((step) => this.timeline.seek(step));
  predict = new Predict(this.timeline);
  settings = new Settings((name) => this.#settingChanged(name));
  /** @type {Player | undefined} */
  player;
  /** @type {{begin: Beginning} | undefined} The run that is on its way. */
  #wanted;
  #run = one("#run");
  #idle = one("#idle");

  constructor() {
    remember({ m: this.editor.code });
    this.#listenToBoard();
    this.#listenToRun();
    this.#listenToButtons();
    this.#show();
    const { step } = one(".workspace").dataset;
    if (step) {
      remember({ step });
      this.#solve(Number(step));
    } else if (this.settings.predict) this.#solve("play");
  }

  /** @param {Beginning} begin */
  #solve(begin) {
    this.#wanted = { begin };
    this.#matchPanels();
    load(this.#run);
  }

  /** Fetch the chosen solver's listings and panels, unless they are here already. */
  #matchPanels() {
    if (this.panels.solver === this.settings.solver) cancel(this.#idle);
    else load(this.#idle);
  }

  async #receive() {
    const [wanted, script] = [this.#wanted, this.#run.firstElementChild];
    if (!script) return;
    script.remove();
    const trace = await unpack(script.textContent);
    if (!wanted || wanted !== this.#wanted) return;
    // A retry after a failure brings the run, so the panels that failed with it are due too.
    if (!this.#idle.matches(".htmx-request")) this.#matchPanels();
    this.#wanted = undefined;
    this.#setPlayer(new Player(new Replay(trace), this.board, this.panels));
    const { begin } = wanted;
    // An exercise asks nothing on the way to the step at which it opens.
    if (typeof begin === "number") this.player?.replay.seek(begin);
    this.predict.begin(this.settings.predict);
    if (typeof begin === "number") this.timeline.seek(begin);
    else this.timeline.go(begin);
  }

  /** Forget the run, and any that is on its way: it is not of this maze any more. */
  #drop() {
    if (this.#wanted || this.player) remember({ step: "" });
    this.#wanted = undefined;
    cancel(this.#run);
    if (this.player) this.#setPlayer(undefined);
    this.#show();
  }

  /** @param {Player | undefined} player */
  #setPlayer(player) {
    this.player = this.predict.player = player;
    this.timeline.load(player);
    this.panels.show();
    this.predict.show();
    one(".workspace").classList.toggle("running", !!player);
    one("#sentence").hidden = !player;
    one("#result").hidden = one("#feedback").hidden = true;
  }

  #show() {
    this.board.textbook = this.settings.textbook;
    if (this.player) this.player.show();
    else this.board.show(this.editor.maze);
  }

  /** @param {string} name */
  #settingChanged(name) {
    const { player, settings, timeline } = this;
    const ended = player && player.step === player.total;
    if (name === "solver" || name === "order") {
      // Whoever was watching a run wants to see the new one, and to compare their ends.
      const again = ended && !settings.predict ? "last" : "play";
      const watching = player || this.#wanted;
      this.#drop();
      if (watching) this.#solve(again);
      else this.#matchPanels();
      return;
    }
    if (name === "predict") this.predict.begin(settings.predict);
    this.#show();
    if (name === "predict" && settings.predict && !timeline.playing) timeline.go("play");
  }

  #listenToBoard() {
    const { board, editor, predict } = this;
    /** @type {Pen} */
    const pen = {
      press(place, tool) {
        if (!predict.running) return editor.press(place, tool);
        const cell = cellAt(editor.maze, place);
        if (cell !== NOWHERE && !tool && editor.tool !== "pan") predict.answer(cell);
        return false;
      },
      drag: (place) => editor.drag(place),
      release: () => editor.release(),
      abandon: () => editor.abandon(),
    };
    listenToPointers(board, pen);
    listenToKeys(board, pen);
    listenToZoom(board, one(".zoom"));
    listenToToolbar(editor, board);
    editor.addEventListener("draw", () => this.#drop());
    editor.addEventListener("commit", () => {
      if (query().get("m") !== editor.code) this.#drop();
      remember({ m: editor.code });
    });
  }

  #listenToRun() {
    this.#run.addEventListener("htmx:after:swap", () => this.#receive());
    this.#idle.addEventListener("htmx:after:swap", () => {
      this.panels.adopt();
      this.#show();
    });
    this.timeline.addEventListener("want", (event) => {
      if (event instanceof CustomEvent) this.#solve(event.detail);
    });
    this.timeline.addEventListener("rest", () => {
      remember({ step: String(this.player?.step ?? "") });
      const said = all("#feedback, #sentence, #result:not([hidden]) .verdict");
      announce(said.map((element) => element.textContent).join(" "));
    });
  }

  #listenToButtons() {
    on(document, "submit", "#controls", (_, event) => {
      event.preventDefault();
      this.#solve("play");
      // From here Space pauses and the arrow keys step, as in any player.
      this.timeline.playButton.focus({ preventScroll: true });
    });
    document.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || inDialog()) return;
      event.preventDefault();
      this.#solve("play");
    });
    on(document, "click", "[data-maze]", (button) => {
      const { maze = "", order } = button.dataset;
      button.closest("dialog")?.close();
      this.editor.replace(decode(maze));
      if (order) this.settings.setOrder(order);
      if (order || this.settings.predict) this.#solve("play");
    });
    on(document, "click", "[data-copy-map]", (button) => {
      const { maze } = this.editor;
      const final = button.dataset.copyMap === "after" && this.player?.replay.final;
      const digits = final || maze.walls;
      copy(asText(maze, this.settings.textbook ? inTextbook(maze, digits) : digits), button);
    });
  }
}
