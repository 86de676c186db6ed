/**
 * The run on the editor's maze: fetching it, showing it, dropping it and bringing it back.
 * @import {Board} from "./board/board.js"
 * @import {Editor} from "./editor.js"
 * @import {Tools} from "./tools.js"
 * @import {Beginning, Position} from "./viewer.js"
 */

import { addressOf, home, remember, rememberSoon, showAddress } from "./address.js";
import { find, one } from "./dom.js";
import { Player } from "./player.js";
import { Replay } from "./replay/replay.js";
import { unpack } from "./replay/run.js";
import { cancel, load, loadAhead } from "./server.js";
import { Settings } from "./settings.js";
import { isOn, switchCalled } from "./switches.js";
import { tr } from "./translations.js";
import { Viewer } from "./viewer.js";

/** A larger maze is too much work for the server to do on a guess. */
const MOST_CELLS_EARLY = 64 * 64;

export class Runner extends Viewer {
  settings = new Settings((name) => this.#settingChanged(name));
  /** @type {{begin?: Beginning} | undefined} The run that is on its way. With no beginning, it is the present run with more layers. */
  #wanted;
  /** @type {Player | undefined} The newest run that came, so that Undo needs no server for it. */
  #newest;
  /** @type {{player: Player, of: string} | undefined} A run that came before it was asked for. */
  #early;
  #run = one("#run");
  #idle = one("#idle");

  /**
   * @param {Board} board
   * @param {Editor} editor
   * @param {Tools} tools
   */
  constructor(board, editor, tools) {
    super(board);
    this.editor = editor;
    this.tools = tools;
    this.predict.exercise = () => ({
      page: home,
      run: this.settings.run,
      title: tr("{search}, on a maze of {rows}×{cols}.", {
        search: one(".heading-of-run p").textContent,
        rows: this.maze.rows,
        cols: this.maze.cols,
      }),
      link: addressOf(location.pathname, "m solver order moves predict"),
    });
    this.#listen();
    this.show();
  }

  get maze() {
    return this.editor.maze;
  }

  /** @param {Beginning} begin */
  solve(begin) {
    const early = this.#earlyRun;
    this.#wanted = early ? undefined : { begin };
    [this.#newest, this.#early] = [early, undefined];
    if (typeof begin !== "string") this.#note(begin);
    this.tools.putDown();
    this.#matchView();
    if (early) this.open(early, begin);
    else load(this.#run);
  }

  /** Solve is about to be pressed, so fetch a small maze's run now. */
  expect() {
    const isBusy = this.player || this.#wanted || this.settings.build || this.#earlyRun;
    if (!isBusy && this.maze.walls.length <= MOST_CELLS_EARLY) loadAhead(this.#run);
  }

  /** What tells the run that Solve would show from any other. */
  get #task() {
    return `${this.settings.run} ${this.editor.code}`;
  }

  get #earlyRun() {
    return this.#early?.of === this.#task ? this.#early.player : undefined;
  }

  /** Show the editor's maze being built. @type {(build: string, begin: Beginning) => void} */
  watch(build, begin) {
    this.drop();
    this.settings.setBuild(build);
    this.show();
    this.solve(begin);
  }

  /** Go back to the finished maze, and forget how far its build had come. */
  leaveBuild() {
    if (!this.settings.build) return;
    this.drop();
    this.editor.trail.present.pause = undefined;
  }

  /** Have a run ready to step through, unless one is here or on its way. */
  prepare() {
    if (!this.player && !this.#wanted) this.solve({ step: 0, look: 0 });
  }

  /** Fetch the chosen solver's legend, listings and panels, unless they are here already. */
  #matchView() {
    const matching = this.panels.view === this.settings.view;
    // Another solver's text, listings and panels stay out of sight, however long the wait.
    one(".workspace").classList.toggle("awaiting-solver", !matching);
    // A build's view comes only with its run.
    if (matching || this.settings.build) cancel(this.#idle);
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
    const task = this.#task;
    // The result on the page is this run's now.
    this.#newest = this.#early = undefined;
    const run = await unpack(script.textContent);
    if (wanted !== this.#wanted || task !== this.#task) return;
    if (run.name !== this.panels.view) this.#adoptView(this.#run);
    const player = new Player(new Replay(run), this.board, this.panels);
    if (!wanted) {
      this.#early = { player, of: task };
      return;
    }
    [this.#wanted, this.#newest] = [undefined, player];
    if (wanted.begin) this.open(player, wanted.begin);
    else this.carryOn(player);
  }

  /** A long run comes without the layers of the switches that were off. Fetch them when needed. */
  #matchLayers() {
    if (this.#wanted?.begin) return;
    this.#wanted = this.player?.replay.run.lacks.some(isOn) ? {} : undefined;
    if (this.#wanted) load(this.#run);
    else cancel(this.#run);
  }

  /** @type {(player: Player, begin: Beginning) => void} */
  open(player, begin) {
    if (player.replay.run.lacks.some(isOn)) this.solve(begin);
    else super.open(player, begin);
  }

  /** Keep where the run stands: in the address, and beside its maze for Undo. @param {Position} at */
  #note({ step, look }) {
    const { run, build } = this.settings;
    this.editor.trail.present.pause = { run, build, step, look };
    rememberSoon({ step: String(step), look: String(look || "") });
  }

  /** Bring back the run that was shown on this maze, unless another has been chosen since. */
  resume() {
    const { code, pause } = this.editor.trail.present;
    if (this.player || this.#wanted || !pause) return;
    if (pause.build) return this.watch(pause.build, pause);
    if (pause.run !== this.settings.run) return;
    if (this.#newest?.replay.run.code === code) this.open(this.#newest, pause);
    else this.solve(pause);
  }

  /** Take the run off the page, and forget any that is on its way. A build gives way to the solver. */
  drop() {
    if (this.#wanted || this.player) remember({ step: "", look: "" });
    this.#wanted = undefined;
    cancel(this.#run);
    if (this.player) this.setPlayer(undefined);
    if (this.settings.build) {
      this.#newest = undefined;
      this.settings.setBuild("");
      this.#matchView();
    }
    this.show();
  }

  /** @param {string} name */
  #settingChanged(name) {
    const { player } = this;
    const ended = player && player.step === player.total;
    if (["solver", "order", "moves"].includes(name)) {
      // Whoever was watching a run wants to see the new one, and to compare their ends.
      const again = ended && !isOn("predict") ? "last" : "play";
      const watching = (player || this.#wanted) && !this.settings.build;
      this.drop();
      this.#newest = this.editor.trail.present.pause = undefined;
      if (watching) this.solve(again);
      else this.#matchView();
      return;
    }
    this.#matchLayers();
    this.switched(name);
    if (player) this.#note(player);
  }

  #listen() {
    this.#run.addEventListener("htmx:after:swap", () => this.#receive());
    // A switch whose layer will not come must not stay on.
    this.#run.addEventListener("giveup", () => {
      for (const name of this.player?.replay.run.lacks.filter(isOn) ?? [])
        switchCalled(name).click();
    });
    this.#idle.addEventListener("htmx:after:swap", () => {
      this.#adoptView(this.#idle);
      this.show();
    });
    this.timeline.addEventListener("want", (event) => {
      if (event instanceof CustomEvent) this.solve(event.detail);
    });
    this.timeline.addEventListener("move", () => this.player && this.#note(this.player));
    this.timeline.addEventListener("rest", showAddress);
  }
}
