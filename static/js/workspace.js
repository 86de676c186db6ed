/**
 * The editor and the player, wired together. The home page and /embed both use this.
 * @import {Pen} from "./board/gestures.js"
 */

import { query, remember } from "./address.js";
import { Board } from "./board/board.js";
import { listenToPointers, listenToZoom } from "./board/gestures.js";
import { listenToKeys } from "./board/keyboard.js";
import { copy } from "./clipboard.js";
import { all, announce, find, on, one } from "./dom.js";
import { Editor } from "./editor.js";
import { decode } from "./link.js";
import { asText, cellAt, inTextbook, NOWHERE, WAYS, WORDS } from "./maze.js";
import { Panels } from "./panels/panels.js";
import { Player } from "./player.js";
import { Predict } from "./predict.js";
import { Quiz } from "./replay/quiz.js";
import { Replay } from "./replay/replay.js";
import { unpack } from "./replay/trace.js";
import { cancel, load } from "./server.js";
import { Timeline } from "./timeline.js";
import { listenToToolbar } from "./toolbar.js";

export class Workspace {
  board = new Board(one(".board"));
  editor = new Editor(this.board.maze);
  timeline = new Timeline(one(".timeline"));
  panels = new Panels((step) => this.timeline.seek(step));
  predict = new Predict(this.timeline);
  /** @type {Player | undefined} */
  player;
  /** @type {{begin: string | number} | undefined} The run that is awaited, and a button or a step to begin it with. */
  #wanted;
  #run = one("#run");
  #idle = one("#idle");
  #solver = find("[name=solver]", HTMLSelectElement);
  #order = find("[name=order]", HTMLSelectElement);

  constructor() {
    const { board, editor, timeline } = this;
    remember({ m: editor.code });
    this.#applySettings();
    this.#listenToBoard();
    this.#listenToControls();

    editor.addEventListener("draw", () => this.#drop());
    editor.addEventListener("commit", () => remember({ m: editor.code }));
    timeline.addEventListener("want", (event) => {
      if (event instanceof CustomEvent && !/first|back/.test(event.detail))
        this.solve(event.detail);
    });
    timeline.addEventListener("rest", () => {
      remember({ step: String(this.player?.step ?? "") });
      const said = all("#feedback, #sentence, #result:not([hidden]) .verdict");
      announce(said.map((element) => element.textContent).join(" "));
    });
    this.#run.addEventListener("htmx:after:swap", () => this.#receive());
    this.#idle.addEventListener("htmx:after:swap", () => this.panels.adopt());

    board.show(editor.maze);
    const { step } = one(".workspace").dataset;
    if (step) {
      remember({ step });
      this.solve(Number(step));
    } else if (this.#switch("predict").checked) this.solve("play");
  }

  /** Ask the server for a run. @param {string | number} begin */
  solve(begin) {
    this.#wanted = { begin };
    cancel(this.#idle);
    load(this.#run);
  }

  async #receive() {
    const [wanted, script] = [this.#wanted, this.#run.firstElementChild];
    if (!script) return;
    script.remove();
    this.panels.adopt();
    const trace = await unpack(script.textContent);
    if (!wanted || wanted !== this.#wanted) return;
    this.#wanted = undefined;
    this.#setPlayer(new Player(new Replay(trace), this.board, this.panels));
    const { begin } = wanted;
    this.#startQuiz(typeof begin === "number" ? begin : 0);
    if (typeof begin === "number") this.timeline.seek(begin);
    else this.timeline.go(begin);
  }

  /** Forget the run, and any that is on its way: it is not of this maze any more. */
  #drop() {
    if (this.#wanted || this.player) remember({ step: "" });
    this.#wanted = undefined;
    cancel(this.#run);
    if (this.player) this.#setPlayer(undefined);
    this.board.show(this.editor.maze);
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

  /** @param {number} first */
  #startQuiz(first) {
    if (!this.player) return;
    this.player.quiz = query().has("predict") ? new Quiz(first) : undefined;
    this.predict.show();
  }

  /** @param {string} name */
  #switch(name) {
    return find(`[name=${name}]`, HTMLInputElement);
  }

  /** Offer the switches that this solver has, and put every setting in the link. */
  #applySettings() {
    const [predict, notation] = ["predict", "notation"].map((name) => {
      const input = this.#switch(name);
      const offered = name in this.#solver.selectedOptions[0].dataset;
      input.closest("label")?.toggleAttribute("hidden", !offered);
      return offered && input.checked ? input.value : "";
    });
    const [solver, order] = [this.#solver.value, this.#order.value];
    remember({ solver, order, lang: this.panels.language, notation, predict });
    this.board.textbook = !!notation;
    for (const legend of all(".legend")) {
      legend.hidden = legend.dataset.notation !== (notation || "legend");
    }
    one("#worksheet-order").textContent = [...order]
      .map((way) => WORDS[WAYS.indexOf(way)])
      .join(", ");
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
  }

  #listenToControls() {
    const controls = find("#controls", HTMLFormElement);
    controls.addEventListener("submit", (event) => {
      event.preventDefault();
      // From here Space pauses and the arrow keys step, as in any player.
      if (event.submitter) this.timeline.playButton.focus({ preventScroll: true });
      this.solve("play");
    });
    document.addEventListener("keydown", (event) => {
      const inDialog = document.querySelector("dialog[open]");
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !inDialog)
        this.solve("play");
    });

    on(document, "change", "#controls select", (select) => {
      const { player } = this;
      const again = player
        ? player.step < player.total || player.quiz
          ? "play"
          : "last"
        : this.#wanted?.begin;
      this.#applySettings();
      this.#drop();
      if (again !== undefined) this.solve(again);
      else if (select === this.#solver) load(this.#idle);
    });
    on(document, "change", ".options input, [name=lang]", (input) => {
      this.#applySettings();
      if (input.matches("[name=predict]") && (this.player || query().has("predict"))) {
        const { step = 0, total = 0 } = this.player ?? {};
        this.#startQuiz(step < total ? step : 0);
        if (this.player?.quiz || !this.player) {
          if (!this.timeline.playing) this.timeline.go("play");
          return;
        }
      }
      if (this.player) this.player.show();
      else this.board.show(this.editor.maze);
    });

    on(document, "click", "[data-maze]", (button) => {
      button.closest("dialog")?.close();
      this.#order.value = button.dataset.order ?? this.#order.value;
      this.#applySettings();
      this.editor.replace(decode(button.dataset.maze ?? ""));
      if (button.dataset.order) this.solve("play");
    });
    on(document, "click", "[data-copy-map]", (button) => {
      const { maze } = this.editor;
      const final = button.dataset.copyMap === "after" && this.player?.replay.final;
      const digits = final || maze.walls;
      copy(asText(maze, this.board.textbook ? inTextbook(maze, digits) : digits), button);
    });
  }
}
