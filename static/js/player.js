/**
 * One run on the page: board, sentence, code line and panels, all showing the same moment.
 * @import {Board} from "./board/board.js"
 * @import {Panels} from "./panels/panels.js"
 * @import {Quiz} from "./replay/quiz.js"
 * @import {Replay} from "./replay/replay.js"
 * @import {Playable} from "./timeline.js"
 */

import { find, one } from "./dom.js";
import { NOWHERE } from "./maze.js";
import { fill, tell } from "./replay/words.js";

/** @implements {Playable} */
export class Player {
  /** @type {Quiz | undefined} */
  quiz;
  /** @type {{step: number, guess: number, why: string} | undefined} The newest answer. */
  answered;
  #furthest = 0;
  #lineByLine = find("[name=lines]", HTMLInputElement);

  /**
   * @param {Replay} replay
   * @param {Board} board
   * @param {Panels} panels
   */
  constructor(replay, board, panels) {
    this.replay = replay;
    this.board = board;
    this.panels = panels;
    this.total = replay.total;
    this.worthWatching = replay.worthWatching;
  }

  get step() {
    return this.replay.step;
  }

  get look() {
    return this.replay.look;
  }

  get waiting() {
    return this.quiz?.next === this.step;
  }

  /**
   * An unanswered question is as far as it goes.
   * @param {number} step
   * @param {number} [look] How many looks past the step.
   */
  seek(step, look = 0) {
    const before = this.step;
    this.replay.seek(Math.min(step, this.quiz?.next ?? step), look);
    this.show(this.step === before + 1);
  }

  forward() {
    if (this.look < this.#looks) this.seek(this.step, this.look + 1);
    else this.seek(this.step + 1);
  }

  back() {
    if (this.look) this.seek(this.step, this.look - 1);
    else if (this.step) this.seek(this.step - 1, Infinity);
  }

  /** A right answer takes its step. A wrong one stays, beside the state that explains it. @param {number} guess */
  answer(guess) {
    if (!this.quiz) return;
    const why = this.quiz.answer(guess);
    this.answered = { step: why ? this.step : this.step + 1, guess, why };
    this.seek(this.answered.step);
  }

  show(glide = false) {
    const { replay, quiz, waiting, step } = this;
    const { ledger, state } = replay;
    // A switch or a question can take away looks that were shown.
    if (this.look && !this.#looks) replay.seek(step);
    const answered = !this.look && this.answered?.step === step ? this.answered : undefined;
    const ended = step === this.total;
    let [text, focus, wrong] = [tell(ledger, "says", state.now), state.cell("cell"), NOWHERE];
    if (quiz && waiting) {
      // The last step's cell is often the answer, so nothing points at it.
      [text, focus] = [fill(ledger, quiz.question.asks, quiz.moment), NOWHERE];
    } else if (quiz && answered?.why) {
      text = `The answer: ${tell(ledger, "log", quiz.moment)}.`;
      [focus, wrong] = [ledger.facts.cell[quiz.moment], answered.guess];
    }
    const faulty = !!replay.run.kinds[replay.run.moments[state.now]]?.faulty;
    if (faulty) wrong = focus;
    if (ended || focus === state.cell("head")) focus = NOWHERE;
    this.board.show(replay.run.maze, { state, focus, wrong }, glide);
    this.#furthest = Math.max(this.#furthest, step);
    this.panels.show(replay, quiz ? step : this.#furthest, !waiting);

    const sentence = one("#sentence");
    sentence.textContent = text;
    sentence.classList.toggle("asking", waiting);
    one(".workspace").classList.toggle("at-fault", faulty);
    const feedback = one("#feedback");
    feedback.hidden = !answered;
    feedback.textContent = !answered ? "" : answered.why ? `Not quite. ${answered.why}` : "Right!";
    feedback.classList.toggle("wrong", !!answered?.why);
    one("#result").hidden = !ended;
    one("#legends").classList.toggle("ended", ended);
  }

  /** How many looks there are to show before the next step. */
  get #looks() {
    return this.#lineByLine.checked && !this.waiting ? this.replay.looksAfter().length : 0;
  }
}
