/**
 * The run on the editor's maze: fetching it, showing it, dropping it and bringing it back.
 * @import {Board} from "./board/board.js"
 * @import {Editor} from "./editor.js"
 * @import {Tools} from "./tools.js"
 * @typedef {{step: number, look: number, playing?: boolean}} Position
 * @typedef {string | Position} Beginning Where to open a run, or a button of the timeline to press.
 */

import { remember, rememberSoon, showAddress } from "./address.js";
import { all, announce, find, one } from "./dom.js";
import { Panels } from "./panels/panels.js";
import { Player } from "./player.js";
import { Predict } from "./predict.js";
import { Replay } from "./replay/replay.js";
import { unpack } from "./replay/run.js";
import { cancel, load } from "./server.js";
import { Settings } from "./settings.js";
import { Timeline } from "./timeline.js";

export class Runner {
  timeline = new Timeline(one(".timeline"));
  panels = new Panels((step) => this.timeline.seek(step));
  predict = new Predict(this.timeline);
  settings = new Settings((name) => this.#settingChanged(name));
  /** @type {Player | undefined} */
  player;
  /** @type {{begin: Beginning} | undefined} The run that is on its way. */
  #wanted;
  /** @type {Player | undefined} The newest run that came, so that Undo needs no server for it. */
  #newest;
  #run = one("#run");
  #idle = one("#idle");

  /**
   * @param {Board} board
   * @param {Editor} editor
   * @param {Tools} tools
   */
  constructor(board, editor, tools) {
    this.board = board;
    this.editor = editor;
    this.tools = tools;
    this.#listen();
    this.#show();
  }

  /** @param {Beginning} begin */
  solve(begin) {
    this.#wanted = { begin };
    this.#newest = undefined;
    if (typeof begin !== "string") this.#note(begin);
    this.tools.putDown();
    this.#matchView();
    load(this.#run);
  }

  /** Fetch the chosen solver's legend, listings and panels, unless they are here already. */
  #matchView() {
    const matching = this.panels.view === this.settings.solver;
    // Another solver's text, listings and panels stay out of sight, however long the wait.
    one(".workspace").classList.toggle("awaiting-solver", !matching);
    if (matching) cancel(this.#idle);
    else load(this.#idle);
  }

  /** @param {HTMLElement} answer */
  #adoptView(answer) {
    this.panels.adopt(find("template", HTMLTemplateElement, answer));
    this.#matchView();
  }

  async #receive() {
    const [wanted, script] = [this.#wanted, this.#run.querySelector("script")];
    if (!script) return;
    script.remove();
    const run = await unpack(script.textContent);
    if (!wanted || wanted !== this.#wanted) return;
    if (run.name !== this.panels.view) this.#adoptView(this.#run);
    this.#wanted = undefined;
    this.#newest = new Player(new Replay(run), this.board, this.panels);
    this.#open(this.#newest, wanted.begin);
  }

  /** @type {(player: Player, begin: Beginning) => void} */
  #open(player, begin) {
    if (player.replay.run.abridged && this.settings.inFull) return this.solve(begin);
    this.#setPlayer(player);
    if (!!player.quiz !== this.settings.predict) this.predict.begin(this.settings.predict);
    if (typeof begin === "string") return this.timeline.go(begin);
    // An exercise asks nothing on the way to the step at which it opens.
    player.replay.seek(begin.step);
    this.timeline.seek(begin.step, begin.look);
    const awaitsQuestion = player.quiz && !player.waiting && player.step < player.total;
    if (begin.playing || awaitsQuestion) this.timeline.go("play");
  }

  /** Keep where the run stands: in the address, and beside its maze for Undo. @param {Position} at */
  #note({ step, look }) {
    this.editor.trail.present.pause = { run: this.settings.run, step, look };
    rememberSoon({ step: String(step), look: String(look || "") });
  }

  /** Bring back the run that was shown on this maze, unless another has been chosen since. */
  resume() {
    const { code, pause } = this.editor.trail.present;
    if (this.player || this.#wanted || pause?.run !== this.settings.run) return;
    if (this.#newest?.replay.run.code === code) this.#open(this.#newest, pause);
    else this.solve(pause);
  }

  /** Take the run off the page, and forget any that is on its way. */
  drop() {
    if (this.#wanted || this.player) remember({ step: "", look: "" });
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
    one("#legends").classList.remove("ended");
    one("#result").hidden = one("#feedback").hidden = true;
  }

  #show() {
    this.board.textbook = this.settings.textbook;
    this.board.numbered = this.settings.numbered;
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
      this.drop();
      this.#newest = this.editor.trail.present.pause = undefined;
      if (watching) this.solve(again);
      else this.#matchView();
      return;
    }
    if (player?.replay.run.abridged && settings.inFull) {
      const { playing } = timeline;
      timeline.rest();
      return this.solve({ step: ended && settings.predict ? 0 : player.step, look: 0, playing });
    }
    if (name === "predict") this.predict.begin(settings.predict);
    this.#show();
    if (player) this.#note(player);
    if (name === "predict" && settings.predict && !timeline.playing) timeline.go("play");
  }

  #listen() {
    this.#run.addEventListener("htmx:after:swap", () => this.#receive());
    this.#idle.addEventListener("htmx:after:swap", () => {
      this.#adoptView(this.#idle);
      this.#show();
    });
    this.timeline.addEventListener("want", (event) => {
      if (event instanceof CustomEvent) this.solve(event.detail);
    });
    this.timeline.addEventListener("move", () => this.player && this.#note(this.player));
    this.timeline.addEventListener("rest", () => {
      showAddress();
      const said = all("#feedback, #sentence, #result:not([hidden]) .verdict");
      announce(said.map((element) => element.textContent).join(" "));
    });
  }
}
