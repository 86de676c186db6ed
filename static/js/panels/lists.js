/**
 * The rows of a solver's stack, queue or visit list, and of the log.
 * @import {Replay} from "../replay/replay.js"
 * @import {State} from "../replay/state.js"
 * @import {CellList} from "../replay/cell-list.js"
 * @import {Rows} from "./rows.js"
 */

import { DEAD_END, label, NOWHERE, ROAD } from "../maze.js";
import { ScoredList } from "../replay/cell-list.js";
import { fill, logLine } from "../replay/words.js";

/** The cell that has just left stays for one step, faded. @type {(rows: Rows, state: State, list: CellList) => void} */
export function showList(rows, state, list) {
  const { name, row: pattern, waiting, next } = list.rule;
  const { maze } = state.trace;
  const left = state.kind()?.pop.includes(name) ? 1 : 0;
  // A list that is only ever added to is a record: follow its end, and then the cutting.
  const record = next === "first" && !waiting;
  const current = !record ? 0 : state.cutAt === NOWHERE ? list.size - 1 : state.cutAt;
  rows.show(list.size + left, current, (row, index) => {
    const gone = index < left;
    const cell = gone ? state.cell() : list.at(index - left);
    const entry = !gone && list instanceof ScoredList && list.entry(index - left);
    const sum = entry ? `${entry.score - entry.distance} + ${entry.distance} = ${entry.score}` : "";
    const spent = waiting ? state.digits[cell] !== ROAD : record && state.digits[cell] === DEAD_END;
    row.textContent = fill(pattern, { cell: label(maze, cell), sum });
    row.className = gone ? "gone" : spent ? "spent" : index === current + left ? "current" : "";
  });
}

/** @type {(rows: Rows, replay: Replay, steps: number) => void} */
export function showLog(rows, { trace, state, ways }, steps) {
  rows.show(steps, Math.max(state.step - 1, 0), (row, index) => {
    row.textContent = logLine(trace, index, ways[index]);
    row.dataset.step = String(index + 1);
    row.className = index + 1 === state.step ? "current" : index < state.step ? "" : "ahead";
  });
}
