/**
 * Predict: the questions that a run holds, and the answers that have been given to them.
 * @import {Run} from "./run.js"
 *
 * @typedef {object} Answer
 * @property {number} step How many steps had been taken when it was asked for.
 * @property {string} asked
 * @property {number} guess
 * @property {string} why Why it is wrong, or "".
 * @property {string} right What the search does next.
 */

import { label, NOWHERE, WORDS, wayTo } from "../maze.js";
import { tr } from "../translations.js";
import { countBelow } from "./columns.js";
import { Replay } from "./replay.js";
import { fill, tell } from "./words.js";

/** The answer "dead end, go back". Every other answer is a cell. */
export const GO_BACK = NOWHERE;

export class Quiz {
  /** By their steps. */
  #answers;

  /**
   * @param {Replay} replay
   * @param {Answer[]} [given] The answers so far.
   */
  constructor(replay, given = []) {
    this.replay = replay;
    this.#answers = new Map(given.map((answer) => [answer.step, answer]));
  }

  /** False while the run's questions are still to be fetched. */
  get ready() {
    return !this.replay.run.lacks.includes("predict");
  }

  /** In the order of their steps. */
  get answers() {
    return [...this.#answers.values()].sort((a, b) => a.step - b.step);
  }

  get misses() {
    return this.answers.filter(({ why }) => why);
  }

  get score() {
    return { right: this.#answers.size - this.misses.length, of: this.#answers.size };
  }

  /** How many questions the run has from a step on. @param {number} step */
  questionsFrom(step) {
    const { steps } = this.replay.run.choices;
    return new Set(steps.subarray(countBelow(steps, step))).size;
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

  get asked() {
    return fill(this.replay.ledger, this.question.asks, this.moment);
  }

  /** Take an answer to the present question. @param {number} guess */
  answer(guess) {
    const { ledger, step } = this.replay;
    const right = tr("The answer: {step}.", { step: tell(ledger, "log", this.moment) });
    const answer = { step, asked: this.asked, guess, why: this.#faultOf(guess), right };
    this.#answers.set(step, answer);
    return answer;
  }

  /** Why an answer is wrong, or "". @param {number} chosen */
  #faultOf(chosen) {
    const { run, ledger, state, step } = this.replay;
    const { steps, cells } = run.choices;
    const [right, ...rivals] = cells.subarray(countBelow(steps, step), countBelow(steps, step + 1));
    const head = state.cell("head");
    // Pointing at the cell that it came from is a way of saying "go back".
    const guess = this.question.back && chosen === state.layers.parent[head] ? GO_BACK : chosen;
    if (guess === right) return "";
    const why = fill(ledger, this.#whyNot(guess, rivals), this.moment, {
      guess: label(run.maze, guess),
      guess_way: WORDS[wayTo(run.maze, head, guess)],
    });
    // The sentence may begin with a blank, such as a way, whose word has no capital of its own.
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

/** Answers that were explained in another language, given again in this one. @type {(run: Run, answers: Answer[]) => Answer[]} */
export function retold(run, answers) {
  const quiz = new Quiz(new Replay(run));
  if (!quiz.ready) return answers;
  return answers.map(({ step, guess }) => {
    quiz.replay.seek(step);
    return quiz.answer(guess);
  });
}
