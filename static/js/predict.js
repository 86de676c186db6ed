/**
 * Predict's controls: the answers, the score and the way to the review.
 * @import {Player} from "./player.js"
 * @import {Answer} from "./replay/quiz.js"
 * @import {Timeline} from "./timeline.js"
 *
 * @typedef {object} Exercise
 * @property {string} page What tells this page from others in its tab.
 * @property {string} run What tells this run from others on its maze, in any language.
 * @property {string} title
 * @property {string} link
 */

import { one } from "./dom.js";
import { GO_BACK, Quiz, retold } from "./replay/quiz.js";
import { Review } from "./review.js";
import { store, stored } from "./storage.js";
import { tr } from "./translations.js";

export class Predict {
  /** @type {Player | undefined} */
  player;
  /** A page that has more than one run says which this is. @type {() => Exercise} */
  exercise = () => ({
    page: location.pathname,
    run: document.title,
    title: document.title,
    link: "",
  });
  #back = one("#go-back");
  #continue = one("#continue");
  #score = one("#score");
  #toReview = one("#open-review");
  #review = new Review(
    (answer) => this.#revisit(answer),
    () => this.#again(),
  );
  #resume = 0;
  #wasAtEnd = false;

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.#back.addEventListener("click", () => this.answer(GO_BACK));
    this.#continue.addEventListener("click", () => this.#goOn());
    this.#toReview.addEventListener("click", () => {
      timeline.pause();
      clearTimeout(this.#resume);
      this.#openReview();
      this.#review.focus();
    });
    timeline.addEventListener("rest", () => this.show());
  }

  /** In an exercise, a click on the board is an answer and never a wall. */
  get running() {
    return !!this.player?.quiz;
  }

  /** Stop an exercise, or start it with any answers that this tab has kept. @param {boolean} wanted */
  begin(wanted) {
    const { player } = this;
    if (!player) return;
    player.quiz = wanted ? new Quiz(player.replay, this.#kept()) : undefined;
    player.answered = player.quiz?.misses.find(({ step }) => step === player.step);
    this.#review.close();
    this.show();
  }

  /** @param {number} guess */
  answer(guess) {
    // Between two questions a click asks for the next.
    if (!this.player?.waiting) return this.#goOn();
    this.player.answer(guess);
    this.#keep(this.player.quiz?.answers);
    this.#review.close();
    this.timeline.rest();
    // A right answer needs only a glance. A wrong one waits until it has been read.
    if (!this.player.explaining) this.#resume = setTimeout(() => this.#goOn(), 600);
  }

  /** Take the step that is asked about, and leave its question open. */
  reveal() {
    if (!this.player) return;
    this.player.revealed = this.player.step + 1;
    this.#leapTo(this.player.revealed);
  }

  show() {
    const { player } = this;
    const focused = document.activeElement;
    const back = player?.waiting && player.quiz?.question.back;
    const { right = 0, of = 0 } = player?.quiz?.score ?? {};
    clearTimeout(this.#resume);
    this.#back.hidden = !back;
    this.#back.textContent = back || "";
    this.#continue.hidden = !this.running || !player?.explaining;
    one("#answers").hidden = !this.running;
    const isEmpty = !of && player?.quiz?.ready && player.quiz.next === Infinity;
    this.#score.textContent = isEmpty
      ? tr("Nothing to predict from here")
      : tr("Score {right} of {of}", { right, of });
    this.#toReview.hidden = !of;
    one(".stage").classList.toggle("asking", this.running);
    if (focused instanceof HTMLElement && focused.hidden) player?.board.focus();

    const atEnd = of > 0 && player?.step === player?.total;
    if (atEnd && !this.#wasAtEnd) this.#openReview();
    if (!of || player?.waiting) this.#review.close();
    this.#wasAtEnd = atEnd;
  }

  #goOn() {
    const { player, timeline } = this;
    const more = player?.quiz?.ready && !player.waiting && player.step < player.total;
    if (more && !timeline.playing) timeline.go("play");
    this.show();
  }

  #openReview() {
    if (this.player?.quiz?.ready) this.#review.open(this.player.quiz, this.exercise());
  }

  /** Show a question again, with the answer that it got. @param {Answer} answer */
  #revisit(answer) {
    if (this.player) this.player.answered = answer;
    this.#leapTo(answer.step);
  }

  #again() {
    const [first] = this.player?.quiz?.answers ?? [];
    this.#keep([]);
    this.begin(true);
    this.#leapTo(first.step);
    this.player?.board.focus();
  }

  /** Go to a step, past any question on the way. @param {number} step */
  #leapTo(step) {
    this.player?.replay.seek(step);
    this.timeline.seek(step);
  }

  /** Where this exercise's answers are kept. A maze's code ends in a checksum of it. */
  get #key() {
    const { page, run } = this.exercise();
    return `answers ${page} ${run} ${this.player?.replay.run.code.slice(-4)}`;
  }

  /** @param {Answer[]} [answers] */
  #keep(answers) {
    store(this.#key, {
      code: this.player?.replay.run.code,
      answers,
      language: document.documentElement.lang,
    });
  }

  /** @returns {Answer[]} */
  #kept() {
    const kept = stored(this.#key);
    const run = this.player?.replay.run;
    if (!run || kept?.code !== run.code) return [];
    return kept.language === document.documentElement.lang
      ? kept.answers
      : retold(run, kept.answers);
  }
}
