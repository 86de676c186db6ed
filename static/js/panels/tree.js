/**
 * The tree of routes: a row for each route, which forks off the rows above where it parts from them.
 * @import {Branch, State} from "../replay/state.js"
 * @import {Rows} from "./rows.js"
 */

import { count } from "../dom.js";
import { ARROWS, wayTo } from "../maze.js";

const [ROW, WIDEST_MOVE, NARROWEST_ARROW, NARROW_PANEL] = [24, 26, 10, 480];

/** @type {(rows: Rows, state: State) => void} */
export function showTree(rows, state) {
  const growing = state.branch();
  const live = !state.finished && growing.moves >= 0 && growing.moves >= growing.fork;
  const branches = live ? [...state.branches, growing] : state.branches;
  const deepest = branches.reduce((most, { moves }) => Math.max(most, moves), 1);
  const best = state.branches.findIndex(({ moves }) => moves === state.best);

  rows.show(branches.length, state.finished ? best : branches.length - 1, (row, index, width) => {
    const branch = branches[index];
    const narrow = width < NARROW_PANEL;
    const unit = Math.min((width - (narrow ? 110 : 195)) / deepest, WIDEST_MOVE);
    const length = count(branch.moves, "move");
    const name = branch === growing ? "trying…" : narrow ? length : `Route ${index + 1}: ${length}`;
    const x = (/** @type {number} */ depth) => (12 + depth * unit).toFixed(1);
    const shared = Math.max(branch.fork - 1, 0);
    let path = `M${x(shared)} ${index ? 0 : ROW / 2}V${ROW / 2}H${x(branch.moves)}`;
    for (const depth of forksBelow(branches, index)) {
      path += `M${x(depth)} ${depth > shared || !index ? ROW / 2 : 0}V${ROW}`;
    }
    const moves = unit < NARROWEST_ARROW ? [] : branch.cells.slice(1);
    const nodes = moves.map((cell, at) => {
      const arrow = ARROWS[wayTo(state.trace.maze, branch.cells[at], cell)];
      const centre = x(shared + at + 1);
      const radius = Math.min(unit * 0.47, 9);
      return `<circle cx="${centre}" cy="12" r="${radius}"/><text x="${centre}" y="16">${arrow}</text>`;
    });
    row.innerHTML = `<svg aria-hidden="true"><path d="${path}"/>${nodes.join("")}</svg><span></span>`;
    row.lastChild?.appendChild(new Text(index === best ? `★ ${name}` : name));
    row.className = branch === growing ? "growing" : index === best ? "best" : "";
    row.dataset.step = String(branch.step);
  });
}

/** The depths at which later routes fork from this row or above it. @type {(branches: Branch[], index: number) => number[]} */
function forksBelow(branches, index) {
  const depths = [];
  for (let later = index + 1, lowest = Infinity; later < branches.length; later++) {
    if (branches[later].fork < lowest) {
      lowest = branches[later].fork;
      depths.push(lowest - 1);
    }
  }
  return depths;
}
