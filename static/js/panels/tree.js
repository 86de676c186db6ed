/**
 * The tree of routes: a row for each route, which forks off the rows above where it parts from them.
 * @import {Branch} from "../replay/ledger.js"
 * @import {Replay} from "../replay/replay.js"
 * @import {Rows} from "./rows.js"
 */

import { ARROWS, wayTo } from "../maze.js";
import { countBelow } from "../replay/columns.js";
import { count, tr } from "../translations.js";

/** In pixels, for rows of the usual height. In taller rows the picture is scaled. */
const [ROW, WIDEST_MOVE, NARROWEST_ARROW, NARROW_PANEL] = [24, 26, 10, 480];

/** The routes that have been found by now. @param {Replay} replay */
const branchesSoFar = ({ ledger, state }) =>
  ledger.branches.filter(({ moment }) => moment <= state.now);

/** How many routes have been found, and the best of them. @param {Replay} [replay] */
export function tallyOf(replay) {
  const branches = replay ? branchesSoFar(replay) : [];
  const [routes, best] = [count(branches.length, "route"), branches.findLast((it) => it.best)];
  if (!best) return routes;
  const moves = count(best.moves, "move");
  return tr("{routes} · best {moves}", { routes, moves });
}

/** The calls in progress, if they have left the last route that was found. @type {(replay: Replay, last?: Branch) => Branch | undefined} */
function growingBranch({ ledger, state: { now }, step, total }, last) {
  const frames = ledger.calls.rows(now).filter((frame) => ledger.calls.went[frame] > now);
  const branch = ledger.branchOf(now, frames.reverse(), last);
  return step < total && branch.fork < frames.length ? branch : undefined;
}

/** @type {(rows: Rows, replay: Replay) => void} */
export function showTree(rows, replay) {
  const found = branchesSoFar(replay);
  const growing = growingBranch(replay, found.at(-1));
  const branches = growing ? [...found, growing] : found;
  const deepest = branches.reduce((most, { moves }) => Math.max(most, moves), 1);
  const best = found.findLastIndex((branch) => branch.best);
  const current = replay.step === replay.total ? best : branches.length - 1;
  rows.show(branches.length, current, (elements, first, view) => {
    const width = (view.width * ROW) / view.row;
    for (const [at, row] of elements.entries()) draw(row, first + at, width);
  });

  /** @type {(row: HTMLElement, index: number, width: number) => void} */
  function draw(row, index, width) {
    const branch = branches[index];
    const narrow = width < NARROW_PANEL;
    const unit = Math.min((width - (narrow ? 110 : 195)) / deepest, WIDEST_MOVE);
    const length = count(branch.moves, "move");
    const found = narrow ? length : tr("Route {number}: {length}", { number: index + 1, length });
    const name = branch === growing ? tr("trying…") : found;
    const x = (/** @type {number} */ depth) => (12 + depth * unit).toFixed(1);
    const shared = Math.max(branch.fork - 1, 0);
    let path = `M${x(shared)} ${index ? 0 : ROW / 2}V${ROW / 2}H${x(branch.moves)}`;
    for (const depth of forksBelow(branches, index)) {
      path += `M${x(depth)} ${depth > shared || !index ? ROW / 2 : 0}V${ROW}`;
    }
    const moves = unit < NARROWEST_ARROW ? [] : branch.cells.slice(1);
    const nodes = moves.map((cell, at) => {
      const arrow = ARROWS[wayTo(replay.run.maze, branch.cells[at], cell)];
      const centre = x(shared + at + 1);
      const radius = Math.min(unit * 0.47, 9);
      return `<circle cx="${centre}" cy="12" r="${radius}"/><text x="${centre}" y="16">${arrow}</text>`;
    });
    row.innerHTML = `<svg aria-hidden="true" viewBox="0 0 1 ${ROW}" preserveAspectRatio="xMinYMid"><path d="${path}"/>${nodes.join("")}</svg><span></span>`;
    row.lastChild?.appendChild(new Text(index === best ? `★ ${name}` : name));
    row.className = branch === growing ? "growing" : index === best ? "best" : "";
    row.dataset.step = String(countBelow(replay.ledger.steps, branch.moment + 1) - 1);
  }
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
