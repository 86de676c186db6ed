/**
 * One frame of the call stack in full: the newest, or one that has been clicked.
 * @import {Replay} from "../replay/replay.js"
 * @import {Panels} from "./panels.js"
 */

import { on, one } from "../dom.js";
import { fill } from "../replay/words.js";

/** A longer local goes after the others, which it would push out of view. */
const LONGEST_SHORT = 24;

/** Keep the variables current, in any view that has a place for them. @param {Panels} panels */
export function showVariables(panels) {
  const card = one("#panels");
  /** @type {Replay | undefined} */
  let shown;
  /** @param {number} [frame] */
  const show = (frame) => {
    const place = card.querySelector(".variables");
    place?.replaceChildren(...(shown ? frameInFull(shown, frame) : []));
  };
  panels.alsoShow = (replay) => {
    shown = replay;
    show();
  };
  on(card, "click", "[data-list=calls] [data-row]", ({ dataset }) => show(Number(dataset.row)));
  // Any row may be wider than its panel.
  on(card, "pointerover", "[data-row]", (row) => {
    row.title = row.textContent;
  });
}

/** The call and then each local. Those that the last step or line set are marked. @type {(replay: Replay, chosen?: number) => HTMLElement[]} */
function frameInFull({ run, ledger, state: { now } }, chosen) {
  const { calls } = ledger;
  const frame = chosen ?? calls.rows(now, 0, 1).at(0);
  if (frame === undefined) return [];
  const kindAt = (/** @type {number} */ moment) => run.kinds[run.moments[moment]];
  let since = now;
  while (since > 0 && kindAt(since - 1).pace === "silent") since--;

  const call = kindAt(calls.came[frame]).does.find((each) => each.op === "Call");
  const heading = { moment: calls.came[frame], text: call?.in_full || calls.texts[frame] };
  return [heading, ...calls.locals(now, frame)].map((note) => {
    const tag = note === heading ? "b" : note.moment >= since ? "mark" : "span";
    const textContent = fill(ledger, note.text, note.moment);
    const className = note !== heading && textContent.length > LONGEST_SHORT ? "lengthy" : "";
    return Object.assign(document.createElement(tag), { textContent, className });
  });
}
