/**
 * All that shows a run and moves through it, wherever the run came from. It needs no server.
 * @import {Board} from "./board/board.js"
 * @import {Pen} from "./board/gestures.js"
 * @import {Player} from "./player.js"
 * @typedef {{step: number, look: number}} Position
 * @typedef {string | Position} Beginning Where to open a run, or a button of the timeline to press.
 * @typedef {Omit<Pen, "tap">} Strokes
 */

import { listenToPointers, listenToZoom } from "./board/gestures.js";
import { listenToKeys } from "./board/keyboard.js";
import { copy } from "./clipboard.js";
import { all, announce, on, one } from "./dom.js";
import { fitListings } from "./fit.js";
import { asText, cellAt, inTextbook, NOWHERE } from "./maze.js";
import { Panels } from "./panels/panels.js";
import { Predict } from "./predict.js";
import { isOn } from "./switches.js";
import { clickOnlyOnce } from "./taps.js";
import { Timeline } from "./timeline.js";

/** @type {Strokes} */
const NO_DRAWING = { press: () => false, drag() {}, release() {}, abandon() {} };

export class Viewer {
  timeline = new Timeline(one(".timeline"));
  panels = new Panels((step) => this.timeline.seek(step));
  predict = new Predict(this.timeline);
  /** @type {Player | undefined} */
  player;
  /** A click on the board only points at its cell. */
  onlyPoints = false;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    fitListings();
    on(document, "click", "[data-copy-map]", (button) => this.#copyMap(button));
    on(document, "click", "[data-goes-to]", ({ dataset }) => {
      this.timeline.seek(Number(dataset.goesTo));
      board.element.scrollIntoView({ block: "nearest" });
    });
    this.timeline.addEventListener("rest", () => {
      const said = all("#feedback, #sentence, #result:not([hidden]) .verdict");
      announce(said.map((element) => element.textContent).join(" "));
    });
  }

  get maze() {
    return this.board.maze;
  }

  /** In an exercise the board takes answers. At other times it hands on its strokes. */
  listenToBoard(strokes = NO_DRAWING) {
    const { board, predict } = this;
    /** @type {Pen} */
    const pen = {
      ...strokes,
      press: (place, how) => !predict.running && !this.onlyPoints && strokes.press(place, how),
      tap: (place) => {
        const cell = cellAt(this.maze, place);
        if (cell === NOWHERE) return;
        if (predict.running) predict.answer(cell);
        else if (this.onlyPoints) {
          board.singleOut(cell);
          announce(board.describe(cell));
        }
      },
    };
    clickOnlyOnce(".asking .viewport, #answers");
    listenToPointers(board, pen);
    listenToKeys(board, pen);
    listenToZoom(board, one(".zoom"));
  }

  /** @type {(player: Player, begin: Beginning) => void} */
  open(player, begin) {
    this.setPlayer(player);
    // An exercise asks nothing on the way to the step at which it opens.
    if (typeof begin !== "string") player.replay.seek(begin.step);
    if (!!player.quiz !== isOn("predict")) this.predict.begin(isOn("predict"));
    if (typeof begin === "string") return this.timeline.go(begin);
    this.timeline.seek(begin.step, begin.look);
    const asksNothing = !player.waiting && !player.explaining && player.step < player.total;
    if (player.quiz && asksNothing) this.timeline.go("play");
  }

  /** Take over from the present player, whose run is the same but for its layers. @param {Player} player */
  carryOn(player) {
    const { player: before, timeline } = this;
    if (!before) return;
    const { step, look, quiz, answered } = before;
    const play = timeline.playing || (!!quiz && !quiz.ready);
    Object.assign(player, { quiz, answered });
    if (quiz) quiz.replay = player.replay;
    this.setPlayer(player);
    player.replay.seek(step);
    timeline.seek(step, look);
    if (play) timeline.go("play");
  }

  /** @param {Player | undefined} player */
  setPlayer(player) {
    this.player = this.predict.player = player;
    this.timeline.load(player);
    this.panels.show();
    this.predict.show();
    one(".workspace").classList.toggle("running", !!player);
    one("#sentence").hidden = !player;
    one("#legends").classList.remove("ended");
    one("#result").hidden = one("#feedback").hidden = true;
  }

  /** Show the run, or else the bare maze, as the switches ask. */
  show() {
    const { board, player } = this;
    board.textbook = one("#legends").classList.toggle("textbook", isOn("notation"));
    board.numbered = one("#legends").classList.toggle("numbered", isOn("distances"));
    board.hidesDigits = isOn("digits");
    if (player) player.show();
    else board.show(this.maze);
  }

  /** Follow a switch that has just changed. @param {string} name */
  switched(name) {
    if (name === "predict") this.predict.begin(isOn(name));
    this.show();
    if (name !== "predict" || !isOn(name)) return;
    if (this.player?.quiz?.ready === false) this.timeline.rest();
    else if (!this.timeline.playing) this.timeline.go("play");
  }

  /** @param {HTMLElement} button */
  #copyMap(button) {
    const { maze, player } = this;
    const digits = (button.dataset.copyMap === "after" && player?.replay.final) || maze.walls;
    copy(asText(maze, isOn("notation") ? inTextbook(maze, digits) : digits), button);
  }
}
