/**
 * One run on the page: board, sentence, code line and panels, all showing the same moment.
 * @import {Board} from "./board/board.js"
 * @import {Panels} from "./panels/panels.js"
 * @import {Answer, Quiz} from "./replay/quiz.js"
 * @import {Replay} from "./replay/replay.js"
 * @import {Playable} from "./timeline.js"
 */

import { find, one } from "./dom.js";
import { NOWHERE } from "./maze.js";
import { tell } from "./replay/words.js";
import { tr } from "./translations.js";

/** A right answer takes its step. A wrong one stays, beside the state that explains it. @param {Answer} answer */
const stepOfFeedback = ({ step, why }) => (why ? step : step + 1);

/** @param {Answer} answer */
const feedbackOn = ({ why }) => (why ? tr("Not quite. {why}", { why }) : tr("Right!"));

/** @implements {Playable} */
export class Player {
  /** @type {Quiz | undefined} */
  quiz;
  /** @type {Answer | undefined} The newest answer, or the one that is being looked at again. */
  answered;
  /** The step that a presenter has shown in answer to a question. @type {number | undefined} */
  revealed;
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

  /** It stands where a wrong answer was given, to explain that. */
  get explaining() {
    return this.answered?.step === this.step && !!this.answered.why;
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

  /** @param {number} guess */
  answer(guess) {
    if (!this.quiz) return;
    this.answered = this.quiz.answer(guess);
    this.seek(stepOfFeedback(this.answered));
  }

  show(glide = false) {
    const { replay, quiz, waiting, step } = this;
    const { ledger, state } = replay;
    // A switch or a question can take away looks that were shown.
    if (this.look && !this.#looks) replay.seek(step);
    const hasFeedback = this.answered && !this.look && stepOfFeedback(this.answered) === step;
    const answered = hasFeedback ? this.answered : undefined;
    const ended = step === this.total;
    let [text, focus, wrong] = [tell(ledger, "says", state.now), state.cell("cell"), NOWHERE];
    if (quiz && waiting) {
      // The last step's cell is often the answer, so nothing points at it.
      [text, focus] = [quiz.asked, NOWHERE];
    } else if (quiz && answered?.why) {
      [text, focus, wrong] = [answered.right, ledger.facts.cell[quiz.moment], answered.guess];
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
    // The next question may come at once, and take the place of that step's sentence.
    const shown = waiting && this.revealed === step ? tell(ledger, "says", state.now) : "";
    feedback.textContent = answered ? feedbackOn(answered) : shown;
    feedback.hidden = !feedback.textContent;
    feedback.classList.toggle("wrong", !!answered?.why);
    one("#result").hidden = !ended;
    one("#legends").classList.toggle("ended", ended);
  }

  /** How many looks there are to show before the next step. */
  get #looks() {
    return this.#lineByLine.checked && !this.waiting ? this.replay.looksAfter().length : 0;
  }
}
