/**
 * Present: the board, the sentence and one pane, as large as the screen allows.
 * @import {Runner} from "./runner.js"
 */

import { remember } from "./address.js";
import { inDialog, on, one } from "./dom.js";
import { keyOf } from "./keys.js";
import { isOn, switchCalled } from "./switches.js";

/** What a clicker sends. @type {Record<string, string>} */
const CLICKER = { PageDown: "forward", PageUp: "back" };

export class Present {
  #root = document.documentElement;
  #paneBefore = "";

  /** @param {Runner} runner */
  constructor(runner) {
    this.runner = runner;
    on(document, "click", "#present", () => this.#start());
    on(document, "click", "#present, #fill-screen", () => this.#fillScreen());
    on(document, "click", "#stop-presenting", () => this.#stop());
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.#stop();
    });
    // These keys come first, whichever control has the focus.
    document.addEventListener("keydown", (event) => this.#press(event), { capture: true });
    one("#fill-screen").hidden = !document.fullscreenEnabled;
    // A browser fills the screen only after a click, so a link cannot do that part.
    if ("present" in one(".workspace").dataset) this.#start();
  }

  get #presenting() {
    return this.#root.matches(".presenting");
  }

  #start() {
    const { runner } = this;
    const { panes } = runner.panels;
    this.#paneBefore = panes.chosen;
    this.#setPresenting(true);
    // A large maze needs the width that the code would take, and so do the distances.
    panes.choose(runner.board.zoomable || isOn("distances") ? "lists" : "code");
    runner.prepare();
    runner.timeline.playButton.focus();
  }

  #stop() {
    if (!this.#presenting) return;
    if (document.fullscreenElement) document.exitFullscreen();
    this.#setPresenting(false);
    this.runner.panels.panes.choose(this.#paneBefore);
    one("#present").focus();
  }

  /** @param {boolean} presenting */
  #setPresenting(presenting) {
    const { runner } = this;
    this.#root.classList.toggle("presenting", presenting);
    runner.onlyPoints = runner.panels.panes.always = presenting;
    runner.board.measure();
    runner.show();
    remember({ present: presenting ? "1" : "" });
  }

  #fillScreen() {
    // If the browser refuses, Present still fills the window.
    if (document.fullscreenEnabled) this.#root.requestFullscreen().catch(() => {});
    this.runner.timeline.playButton.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#presenting || inDialog()) return;
    const key = keyOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { timeline, player, predict } = this.runner;
    // The room has had its guess, and a clicker cannot point at the answer.
    if (key === "PageDown" && player?.waiting) predict.reveal();
    else if (key in CLICKER) timeline.go(CLICKER[key]);
    else if (key === "Escape") this.#stop();
    else if (key.toLowerCase() === "d") switchCalled("digits").click();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
