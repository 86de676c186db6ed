/**
 * Predict: the questions that a run holds, and the answers that have been given to them.
 * @import {Replay} from "./replay.js"
 */

import { label, NOWHERE, WORDS, wayTo } from "../maze.js";
import { countBelow } from "./columns.js";
import { fill } from "./words.js";

/** The answer "dead end, go back". Every other answer is a cell. */
export const GO_BACK = NOWHERE;

export class Quiz {
  /** @type {Map<number, boolean>} For each step answered, whether the answer was right. */
  #answers = new Map();

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
  }

  /** False while the run's questions are still to be fetched. */
  get ready() {
    return !this.replay.run.lacks.includes("predict");
  }

  get score() {
    return { right: [...this.#answers.values()].filter(Boolean).length, of: this.#answers.size };
  }

  /** The first step, from the present one on, that has an unanswered question. */
  get next() {
    const { steps } = this.replay.run.choices;
    let at = countBelow(steps, this.replay.step);
    while (this.#answers.has(steps[at])) at++;
    return steps[at] ?? Infinity;
  }

  /** The moment of the step that comes next, which is what a question is about. */
  get moment() {
    return this.replay.ledger.steps[this.replay.step + 1];
  }

  get question() {
    const { questions, moments } = this.replay.run;
    return questions[moments[this.moment]];
  }

  /** Take an answer. Returns why it is wrong, or "". @param {number} chosen */
  answer(chosen) {
    const { run, ledger, state, step } = this.replay;
    const { steps, cells } = run.choices;
    const [right, ...rivals] = cells.subarray(countBelow(steps, step), countBelow(steps, step + 1));
    const head = state.cell("head");
    // Pointing at the cell that it came from is a way of saying "go back".
    const guess = this.question.back && chosen === state.layers.parent[head] ? GO_BACK : chosen;
    this.#answers.set(step, guess === right);
    if (guess === right) return "";
    const why = fill(ledger, this.#whyNot(guess, rivals), this.moment, {
      guess: label(run.maze, guess),
      guess_way: WORDS[wayTo(run.maze, head, guess)],
    });
    return why[0].toUpperCase() + why.slice(1);
  }

  /** @type {(guess: number, rivals: number[]) => string} */
  #whyNot(guess, rivals) {
    const { symbol, outline } = this.replay.state.layers;
    const { not_back, holds, rival, other } = this.question;
    if (guess === GO_BACK) return not_back;
    return holds[symbol[guess]] ?? (rivals.includes(guess) || outline[guess] > 0 ? rival : other);
  }
}
