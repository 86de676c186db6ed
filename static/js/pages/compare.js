/**
 * Two runs on one timeline.
 * @import {Playable} from "../timeline.js"
 */

import { remember, rememberSoon, showAddress } from "../address.js";
import { Board } from "../board/board.js";
import { listenToPointers, listenToZoom } from "../board/gestures.js";
import { listenToKeys } from "../board/keyboard.js";
import { listenToShare } from "../dialogs/share.js";
import { all, announce, clamp, find, on, one } from "../dom.js";
import { Replay } from "../replay/replay.js";
import { unpack } from "../replay/run.js";
import { tell } from "../replay/words.js";
import { load, whenOpened } from "../server.js";
import { Timeline } from "../timeline.js";
import { count, tr } from "../translations.js";

/** @implements {Playable} */
class Pair {
  step = 0;
  waiting = false;

  /** @param {{replay: Replay, board: Board, sentence: HTMLElement, key: HTMLElement}[]} sides */
  constructor(sides) {
    this.sides = sides;
    this.total = Math.max(...sides.map(({ replay }) => replay.total));
    this.worthWatching = Math.max(...sides.map(({ replay }) => replay.worthWatching));
  }

  /** The shorter run waits at its end. @param {number} step */
  seek(step) {
    const glide = step === this.step + 1;
    this.step = clamp(step, 0, this.total);
    for (const { replay, board, sentence, key } of this.sides) {
      replay.seek(this.step);
      board.show(replay.run.maze, { state: replay.state }, glide && step <= replay.total);
      const ended = this.step >= replay.total;
      const [steps, says] = [
        count(replay.total, "step"),
        tell(replay.ledger, "says", replay.state.now),
      ];
      sentence.textContent = ended ? tr("Ended after {steps}. {says}", { steps, says }) : says;
      key.classList.toggle("ended", ended);
    }
  }

  forward() {
    this.seek(this.step + 1);
  }

  back() {
    this.seek(this.step - 1);
  }
}

whenOpened(() => {
  const [runs, orders, form] = [one("#runs"), one("#orders"), one("#sides")];
  const timeline = new Timeline(one(".timeline"));
  const sides = all(".side").map((side) => {
    const board = new Board(one(".board", side));
    listenToPointers(board);
    listenToKeys(board);
    listenToZoom(board, one(".zoom", side));
    return { board, sentence: one(".sentence", side), key: one(".key", side) };
  });
  /** @type {Pair | undefined} */
  let pair;
  /** @type {{step: number, play: boolean}} How the awaited runs begin. */
  let wanted;

  /** What it holds is of other runs, so it goes at once. @param {HTMLElement} part */
  const fill = (part) => {
    part.replaceChildren();
    load(part);
  };

  /** @type {(step: string, play: boolean) => void} */
  const fetchRuns = (step, play) => {
    for (const select of form.querySelectorAll("select")) remember({ [select.name]: select.value });
    remember({ moves: find("[name=moves]:checked", HTMLInputElement).value, step });
    wanted = { step: Number(step), play };
    pair = undefined;
    timeline.load(pair);
    for (const { board, sentence, key } of sides) {
      board.show(board.maze);
      key.classList.remove("ended");
      sentence.textContent = "";
    }
    fill(runs);
  };

  runs.addEventListener("htmx:after:swap", async () => {
    const [awaited, scripts] = [wanted, all("script", runs)];
    for (const script of scripts) script.remove();
    const unpacked = await Promise.all(scripts.map((script) => unpack(script.textContent)));
    if (awaited !== wanted || !unpacked.length) return;
    pair = new Pair(sides.map((side, at) => ({ ...side, replay: new Replay(unpacked[at]) })));
    timeline.load(pair);
    timeline.seek(awaited.step);
    if (awaited.play) timeline.go("play");
  });
  timeline.addEventListener("want", () => {
    fetchRuns("", true);
    if (!orders.hasChildNodes()) load(orders);
  });
  timeline.addEventListener("move", () => rememberSoon({ step: String(pair?.step || "") }));
  timeline.addEventListener("rest", () => {
    showAddress();
    const [left, right] = sides.map(({ sentence }) => sentence.textContent);
    announce(tr("Left: {left} Right: {right}", { left, right }));
  });
  on(form, "change", "select", (select) => {
    fetchRuns("", true);
    if (select.matches("[name=solver]")) fill(orders);
  });
  on(document, "change", "[name=moves]", () => {
    fetchRuns("", true);
    fill(orders);
  });
  on(orders, "click", "[data-order]", ({ dataset }) => {
    find("[name=order]", HTMLSelectElement).value = dataset.order ?? "";
    fetchRuns("", true);
    timeline.playButton.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  });
  const hideDigits = find("[name=digits]", HTMLInputElement);
  const showDigits = () => {
    remember({ digits: hideDigits.checked ? "0" : "" });
    for (const { board } of sides)
      Object.assign(board, { hidesDigits: hideDigits.checked }).paint();
  };
  hideDigits.addEventListener("change", showDigits);
  showDigits();
  listenToShare(timeline);

  // Writing the address drops its #, sooner than the browser scrolls there.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  if (!location.hash && matchMedia("(height < 480px)").matches) one(".compare").scrollIntoView();
  remember({ m: sides[0].board.element.dataset.code ?? "" });
  fetchRuns(one(".compare").dataset.step ?? "", false);
  load(orders);
});
