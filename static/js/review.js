/**
 * Predict's review: each question that was missed, and a summary to hand in.
 * @import {Exercise} from "./predict.js"
 * @import {Answer, Quiz} from "./replay/quiz.js"
 */

import { copy } from "./clipboard.js";
import { find, on, one } from "./dom.js";
import { count, grouped, plural, tr } from "./translations.js";

/** The summary stays short, so it leaves out a large maze's link, and the steps past so many. */
const [LONGEST_LINK, MOST_STEPS_NAMED] = [300, 20];

export class Review {
  #card = one("#review");
  #sheet = one(".sheet", this.#card);
  #revisit;

  /**
   * @param {(answer: Answer) => void} revisit
   * @param {() => void} again
   */
  constructor(revisit, again) {
    this.#revisit = revisit;
    /** @type {Record<string, (button: HTMLElement) => void>} */
    const actions = {
      again,
      copy: (button) => copy(one("#summary").textContent, button),
      more: () => this.#turnPage(),
      close: () => {
        this.close();
        one("#open-review").focus();
      },
    };
    on(this.#card, "click", "[data-review]", (it) => actions[it.dataset.review ?? ""](it));
    new ResizeObserver(() => this.#offerMore()).observe(this.#sheet);
  }

  /** @type {(quiz: Quiz, exercise: Exercise) => void} */
  open(quiz, exercise) {
    const { right, of } = quiz.score;
    one("h2", this.#card).textContent = tr("Review: {right} of {of} right", { right, of });
    one("#misses").replaceChildren(...quiz.misses.map((miss) => this.#itemOf(miss)));
    one("#summary").textContent = summaryOf(quiz, exercise);
    this.#show(true);
    this.#offerMore();
  }

  close() {
    this.#show(false);
  }

  focus() {
    this.#card.focus({ preventScroll: true });
  }

  /** @param {boolean} shown */
  #show(shown) {
    this.#card.hidden = !shown;
    one(".workspace").classList.toggle("reviewing", shown);
  }

  /** @param {Answer} miss */
  #itemOf(miss) {
    const item = document.importNode(
      find("template", HTMLTemplateElement, this.#card).content,
      true,
    );
    const [jump, asked, why] = one("li", item).children;
    asked.textContent = miss.asked;
    why.textContent = tr("{sentence} {next}", { sentence: miss.why, next: miss.right });
    jump.textContent = tr("Show step {step}", { step: grouped(miss.step) });
    jump.addEventListener("click", () => this.#revisit(miss));
    return item;
  }

  /** Where a swipe must move the page round the player, a button moves the sheet. */
  #offerMore() {
    const { scrollHeight, clientHeight } = this.#sheet;
    const isStill = getComputedStyle(this.#sheet).overflowY === "hidden";
    one("[data-review=more]").hidden = !isStill || scrollHeight <= clientHeight + 1;
  }

  /** After the last page comes the first. */
  #turnPage() {
    const { scrollTop, scrollHeight, clientHeight } = this.#sheet;
    const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
    this.#sheet.scrollTop = atEnd ? 0 : scrollTop + clientHeight * 0.8;
  }
}

/** @type {(quiz: Quiz, exercise: Exercise) => string} */
function summaryOf(quiz, { title, link }) {
  const { score, misses } = quiz;
  const [{ step: first }] = quiz.answers;
  const questions = quiz.questionsFrom(first);
  const partWay = questions < quiz.questionsFrom(0);
  const blanks = { ...score, first, questions: count(questions, "question") };
  const lines = [
    tr("Mazetrace Predict: practice, not a test."),
    title,
    partWay
      ? tr("{right} of {of} right. From step {first} on, the run has {questions}.", blanks)
      : tr("{right} of {of} right. The whole run has {questions}.", blanks),
    whereMissed(misses),
    link && link.length <= LONGEST_LINK ? link + (partWay ? `&step=${first}` : "") : "",
  ];
  return lines.join("\n").trim();
}

/** @param {Answer[]} misses */
function whereMissed(misses) {
  if (!misses.length) return tr("None missed.");
  const named = misses.slice(0, MOST_STEPS_NAMED).map(({ step }) => String(step));
  const steps = named.reduce((item, next) => tr("{item}, {next}", { item, next }));
  const others = misses.length - named.length;
  if (others) return tr("Missed at steps {steps} and {others} more.", { steps, others });
  return plural("Missed at step {steps}.", "Missed at steps {steps}.", named.length, { steps });
}
