/**
 * Predict's controls: the switch, the answers and the score.
 * @import {Player} from "./player.js"
 * @import {Timeline} from "./timeline.js"
 */

import { one } from "./dom.js";
import { GO_BACK, Quiz } from "./replay/quiz.js";

export class Predict {
  /** @type {Player | undefined} */
  player;
  #back = one("#go-back");
  #continue = one("#continue");
  #score = one("#score");
  #resume = 0;

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.#back.addEventListener("click", () => this.answer(GO_BACK));
    this.#continue.addEventListener("click", () => this.#goOn());
    timeline.addEventListener("rest", () => this.show());
  }

  /** In an exercise, a click on the board is an answer and never a wall. */
  get running() {
    return !!this.player?.quiz;
  }

  /** Start an exercise, or stop it. @param {boolean} wanted */
  begin(wanted) {
    if (!this.player) return;
    this.player.quiz = wanted ? new Quiz(this.player.replay) : undefined;
    this.player.answered = undefined;
    this.show();
  }

  /** @param {number} guess */
  answer(guess) {
    // Between two questions a click asks for the next.
    if (this.#wasWrong || !this.player?.waiting) return this.#goOn();
    this.player.answer(guess);
    this.timeline.rest();
    // A right answer needs only a glance. A wrong one waits until it has been read.
    if (!this.player.answered?.why) this.#resume = setTimeout(() => this.#goOn(), 600);
  }

  show() {
    const { player } = this;
    const focused = document.activeElement;
    const back = player?.waiting && player.quiz?.question.back;
    const { right = 0, of = 0 } = player?.quiz?.score ?? {};
    clearTimeout(this.#resume);
    this.#back.hidden = !back;
    this.#back.textContent = back || "";
    this.#continue.hidden = !this.running || !this.#wasWrong;
    one("#answers").hidden = !player?.quiz;
    this.#score.textContent = `Score ${right} of ${of}`;
    one(".stage").classList.toggle("asking", this.running);
    if (focused instanceof HTMLElement && focused.hidden) player?.board.focus();
  }

  get #wasWrong() {
    const { answered, step } = this.player ?? {};
    return answered?.step === step && !!answered?.why;
  }

  #goOn() {
    const { player, timeline } = this;
    const more = player?.quiz?.ready && !player.waiting && player.step < player.total;
    if (more && !timeline.playing) timeline.go("play");
    this.show();
  }
}
