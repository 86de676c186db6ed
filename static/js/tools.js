/**
 * The tool in hand. While there is none, a finger on the board scrolls the page.
 * @import {Board} from "./board/board.js"
 */

import { all, on, one } from "./dom.js";

const touchScreen = matchMedia("(any-pointer: coarse)");

export class Tools {
  /** The tool that the mouse and the keyboard take up again without being asked. */
  #last = "wall";

  /** @param {Board} board */
  constructor(board) {
    on(document, "change", "[name=tool]", () => {
      this.#take(this.inHand);
    });
    on(document, "click", "[data-takes]", ({ dataset }) => this.#take(dataset.takes ?? ""));
    const offerPan = () => {
      this.offer("pan", board.zoomable);
      if (this.inHand === "pan" && !board.zoomable) this.#take("wall");
    };
    board.addEventListener("reshape", offerPan);
    offerPan();
  }

  /** Show a tool that not everyone needs, or hide it. @type {(tool: string, offered: boolean) => void} */
  offer(tool, offered) {
    const tools = one(".tools");
    for (const label of all(`label:has([value="${tool}"])`, tools)) label.hidden = !offered;
    tools.dataset.count = String(all("label:not([hidden])", tools).length);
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
    if (tool === "mud") this.offer(tool, true);
    for (const input of one(".tools").querySelectorAll("input")) {
      input.checked = input.value === tool;
    }
    // The styles could ask :has(), but that is worked out again whenever a cell changes.
    one(".stage").dataset.tool = tool;
  }
}
