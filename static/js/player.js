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
import { answerMoment, looksAhead, stepMoment } from "./replay/words.js";

/** @implements {Playable} */
export class Player {
  /** @type {Quiz | undefined} */
  quiz;
  /** @type {{step: number, guess: number, why: string} | undefined} The newest answer. */
  answered;
  /** How many of the looks between this step and the next have been shown. */
  #looks = 0;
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
  }

  get step() {
    return this.replay.state.step;
  }

  get look() {
    return this.#looks;
  }

  get waiting() {
    return this.quiz?.asks(this.replay.state) ?? false;
  }

  /**
   * An unanswered question is as far as it goes.
   * @param {number} step
   * @param {number} [look] How many looks past the step.
   */
  seek(step, look = 0) {
    const target = Math.min(step, this.total);
    const glide = target === this.step + 1;
    this.replay.seek(this.quiz ? Math.min(target, this.step) : target);
    while (this.step < target && !this.waiting) this.replay.state.advance();
    this.#looks = look;
    this.show(glide);
  }

  forward() {
    if (this.waiting) return;
    if (this.#looks >= this.#ahead().length) return this.seek(this.step + 1);
    this.#looks++;
    this.show();
  }

  back() {
    if (this.#looks) this.#looks--;
    else if (this.step) {
      this.replay.seek(this.step - 1);
      this.#looks = this.#ahead().length;
    }
    this.show();
  }

  /** A right answer takes its step. A wrong one stays, beside the state that explains it. @param {number} guess */
  answer(guess) {
    if (!this.quiz) return;
    const why = this.quiz.answer(this.replay.state, guess);
    this.answered = { step: why ? this.step : this.step + 1, guess, why };
    this.seek(this.answered.step);
  }

  show(glide = false) {
    const { replay, quiz, waiting, step } = this;
    const { state } = replay;
    // A switch can take away looks that were shown, and a link can name more than there are.
    if (this.#looks) this.#looks = Math.min(this.#looks, this.#ahead().length);
    const answered = !this.#looks && this.answered?.step === step ? this.answered : undefined;
    const look = this.#looks ? this.#ahead()[this.#looks - 1] : undefined;
    const moment = answered?.why ? answerMoment(state) : (look ?? stepMoment(state));
    const focus = moment.cell === state.head || state.finished ? NOWHERE : moment.cell;
    const wrong = answered?.why ? answered.guess : NOWHERE;
    this.board.show(replay.trace.maze, { state, focus, wrong }, glide);
    this.#furthest = Math.max(this.#furthest, step);
    this.panels.show(replay, moment.line, quiz ? step : this.#furthest);

    const sentence = one("#sentence");
    sentence.textContent = waiting && quiz ? quiz.question(state) : moment.text;
    sentence.classList.toggle("asking", waiting);
    const feedback = one("#feedback");
    feedback.hidden = !answered;
    feedback.textContent = !answered ? "" : answered.why ? `Not quite. ${answered.why}` : "Right!";
    feedback.classList.toggle("wrong", !!answered?.why);
    one("#result").hidden = step < this.total;
  }

  #ahead() {
    if (!this.#lineByLine.checked || this.waiting) return [];
    return looksAhead(this.replay.state, this.panels.hasLine("call"));
  }
}
