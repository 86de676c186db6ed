/**
 * The transport: play, pause, step, scrub and speed, by button and by key.
 *
 * @typedef {object} Playable
 * @property {number} step
 * @property {number} [look] How far it is between this step and the next.
 * @property {number} total
 * @property {number} worthWatching How many of its steps the speed is chosen for.
 * @property {boolean} waiting It cannot go on until the user has answered.
 * @property {(step: number, look?: number) => void} seek
 * @property {() => void} forward
 * @property {() => void} back
 */

import { find, on, one } from "./dom.js";
import { keyOf } from "./keys.js";
import { grouped, tr } from "./translations.js";

/** Unless the user has chosen a speed, a run is given one at which it takes about this long. */
const LONGEST_SECONDS = 40;
/** @type {Record<string, string>} */
const KEYS = { " ": "play", ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };
/** @type {Record<string, string>} These work on the board too, where the others move the cursor. */
const LETTERS = { k: "play", j: "back", l: "forward" };

/**
 * Sends "move" for each moment that is played or stopped at, "rest" when the replay comes to rest,
 * and "want" with a button's name if nothing is loaded.
 */
export class Timeline extends EventTarget {
  playing = false;
  /** @type {Playable | undefined} */
  #subject;
  #speedChosen = false;
  #frame = 0;
  /** The focus is only where a click happened to leave it, so its control has no claim on keys. */
  #clicked = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    super();
    this.playButton = one("[data-go=play]", element);
    this.slider = find("[type=range]", HTMLInputElement, element);
    this.speed = find("select", HTMLSelectElement, element);
    this.counter = one(".counter", element);
    on(element, "click", "[data-go]", ({ dataset }) => this.go(dataset.go ?? ""));
    this.#listenToSlider();
    this.speed.addEventListener("change", () => {
      this.#speedChosen = true;
    });
    document.addEventListener("pointerdown", () => {
      this.#clicked = true;
    });
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  #listenToSlider() {
    const { slider } = this;
    let before = { step: 0, look: 0, playing: false };
    slider.addEventListener("input", () => this.#moveTo(slider.valueAsNumber));
    slider.addEventListener("change", () => this.playing || this.rest());
    slider.addEventListener("pointerdown", () => {
      const { step = 0, look = 0 } = this.#subject ?? {};
      before = { step, look, playing: this.playing };
    });
    // The slider leaps to a finger at once, before the browser knows that the finger is scrolling.
    slider.addEventListener("pointercancel", () => {
      if (!this.#subject) return;
      this.seek(before.step, before.look);
      if (before.playing) this.go("play");
    });
  }

  /** @param {Playable} [subject] */
  load(subject) {
    this.#subject = subject;
    this.slider.disabled = !subject;
    this.slider.max = String(subject?.total ?? 0);
    // Room for its longest text keeps the slider still under the pointer.
    this.counter.style.minWidth = `${2.3 * this.slider.max.length + 2}ch`;
    if (subject && !this.#speedChosen) {
      const speeds = [...this.speed.options].map((option) => Number(option.value));
      const needed = Math.max(2, subject.worthWatching / LONGEST_SECONDS);
      this.speed.value = String(speeds.find((speed) => speed >= needed));
    }
    this.#setPlaying(false);
    this.#show();
  }

  /** Do what a button does. @param {string} name */
  go(name) {
    const subject = this.#subject;
    if (!subject) {
      const onward = name !== "first" && name !== "back";
      if (onward) this.dispatchEvent(new CustomEvent("want", { detail: name }));
    } else if (name === "first" || name === "last") this.seek(name === "last" ? subject.total : 0);
    else if (name === "play" && !this.playing) this.#play(subject);
    else {
      if (name === "back" || name === "forward") subject[name]();
      this.rest();
    }
  }

  /** @type {Playable["seek"]} */
  seek(step, look) {
    this.#moveTo(step, look);
    this.rest();
  }

  /** @type {Playable["seek"]} */
  #moveTo(step, look) {
    this.#subject?.seek(step, look);
    this.#setPlaying(false);
    this.#show();
  }

  /** Come to rest, unless it is at rest already. */
  pause() {
    if (this.playing) this.rest();
  }

  rest() {
    this.#setPlaying(false);
    this.#show();
    for (const type of ["move", "rest"]) this.dispatchEvent(new Event(type));
  }

  /** @param {Playable} subject */
  #play(subject) {
    if (subject.step === subject.total) subject.seek(0);
    this.#setPlaying(true);
    let [owed, then] = [1, performance.now()];
    const tick = () => {
      const [now, speed] = [performance.now(), Number(this.speed.value)];
      // A hidden tab gets no frames. It should not leap ahead when it is shown again.
      owed += speed === Infinity ? subject.total : (speed * Math.min(now - then, 100)) / 1000;
      then = now;
      if (owed >= 2) subject.seek(subject.step + Math.floor(owed));
      else if (owed >= 1) subject.forward();
      if (owed >= 1) {
        this.#show();
        this.dispatchEvent(new Event("move"));
      }
      owed %= 1;
      if (subject.waiting || subject.step === subject.total) this.rest();
      else this.#frame = requestAnimationFrame(tick);
    };
    tick();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    cancelAnimationFrame(this.#frame);
    this.playing = playing;
    this.playButton.classList.toggle("playing", playing);
    this.playButton.ariaLabel = playing ? tr("Pause") : tr("Play");
  }

  #show() {
    const [step, total] = [this.#subject?.step ?? 0, this.#subject?.total ?? 0];
    this.slider.value = String(step);
    this.counter.textContent = [step, total].map(grouped).join(" / ");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [target, key] = [event.target, keyOf(event)];
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Tab") this.#clicked = false;
    const name = LETTERS[key.toLowerCase()] ?? KEYS[key];
    if (!name || !(target instanceof Element) || target.closest("dialog")) return;
    const owners =
      key === " " ? "button, input:not([type=range])" : "[type=radio], .rows, .listings";
    if (target.matches("select") || (key in KEYS && target.matches(owners))) {
      if (!this.#clicked) return;
      this.playButton.focus({ preventScroll: true });
    }
    event.preventDefault();
    this.go(name);
  }
}
