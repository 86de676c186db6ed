/**
 * The tool in hand. While there is none, a finger on the board scrolls the page.
 * @import {Board} from "./board/board.js"
 */

import { on, one } from "./dom.js";

const touchScreen = matchMedia("(any-pointer: coarse)");

export class Tools {
  /** The tool that the mouse and the keyboard take up again without being asked. */
  #last = "wall";

  /** @param {Board} board */
  constructor(board) {
    on(document, "change", "[name=tool]", () => {
      this.#take(this.inHand);
    });
    const offerPan = () => {
      one("label:has([value=pan])").hidden = !board.zoomable;
      if (this.inHand === "pan" && !board.zoomable) this.#take("wall");
    };
    board.addEventListener("reshape", offerPan);
    offerPan();
  }

  /** The tool's name, or "". */
  get inHand() {
    return document.querySelector("[name=tool]:checked")?.getAttribute("value") ?? "";
  }

  /** The tool that a stroke is made with, or "". @param {boolean} byFinger */
  forStroke(byFinger) {
    if (!this.inHand && !byFinger && this.#last) this.#take(this.#last);
    return this.inHand;
  }

  /** From here on a swipe scrolls, until a tool is chosen. Pan draws nothing, so it can stay. */
  putDown() {
    if (touchScreen.matches && this.inHand !== "pan") this.#take("");
  }

  /** Let not even the mouse draw until a tool is chosen. */
  putAway() {
    this.#last = "";
    this.#take("");
  }

  /** @param {string} tool */
  #take(tool) {
    this.#last = tool || this.#last;
    for (const input of one(".tools").querySelectorAll("input")) {
      input.checked = input.value === tool;
    }
    // The styles could ask :has(), but that is worked out again whenever a cell changes.
    one(".stage").dataset.tool = tool;
  }
}
