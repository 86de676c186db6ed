/**
 * The rows of a run's panels, and of the log.
 * @import {List, Note} from "../replay/lists.js"
 * @import {Replay} from "../replay/replay.js"
 * @import {Rows} from "./rows.js"
 */

import { CallStack } from "../replay/lists.js";
import { fill, tell } from "../replay/words.js";
import { tr } from "../translations.js";

/**
 * A row that has just left stays for one moment, faded.
 * @param {Rows} rows
 * @param {Replay} replay
 * @param {List} list
 * @param {boolean} lit Whether a row may be lit.
 */
export function showList(rows, { ledger, state }, list, lit) {
  const { now } = state;
  const { panel } = list;
  const shown = list.shown(now);
  const current = currentPlace(list, now, state.cell("head"));
  /** @param {Note} note */
  const say = ({ text, moment }) => fill(ledger, text, moment);
  rows.show(shown, panel.lit === "top" ? 0 : current, (elements, first) => {
    list.rows(now, first, elements.length).forEach((row, at) => {
      const gone = list.went[row] === now;
      const notes = list instanceof CallStack ? list.notes(now, row) : [];
      const aside = notes.map(say).join(", ");
      const element = elements[at];
      element.textContent = list.pieces(now, row).map(say).join("");
      element.dataset.row = String(row);
      if (aside || gone) {
        const textContent = aside || tr("out");
        element.append(" ", Object.assign(document.createElement("small"), { textContent }));
      }
      const struck = panel.struck.includes(state.layers.symbol[list.cell(row)]);
      const isCurrent = lit && first + at === current;
      element.className = gone ? "gone" : struck ? "spent" : isCurrent ? "current" : "";
    });
  });
}

/** @type {(list: List, now: number, head: number) => number} */
function currentPlace(list, now, head) {
  if (list.panel.lit === "end") return list.shown(now) - 1;
  if (list.panel.lit === "head") return list.lasting(head) ?? -1;
  const [top] = list.shown(now) ? list.rows(now, 0, 1) : [];
  return list.went[top] === now ? 1 : 0;
}

/** @type {(rows: Rows, replay: Replay, steps: number, lit: boolean) => void} */
export function showLog(rows, { ledger, step: present }, steps, lit) {
  rows.show(steps, Math.max(present - 1, 0), (elements, first) => {
    elements.forEach((element, at) => {
      const step = first + at + 1;
      element.textContent = tell(ledger, "log", ledger.steps[step]);
      element.dataset.step = String(step);
      element.className = lit && step === present ? "current" : step > present ? "ahead" : "";
    });
  });
}
