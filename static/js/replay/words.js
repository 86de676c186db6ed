/**
 * Fill in the blanks of a solver's sentences.
 * @import {State} from "./state.js"
 * @import {Trace} from "./trace.js"
 * @typedef {{line: string, text: string, cell: number}} Moment Something to say and show.
 */

import { count, grouped } from "../dom.js";
import { distance, label, NOWHERE, neighbour, ROAD, WORDS, wayTo } from "../maze.js";

/** @type {(text: string, blanks: Record<string, string | number>) => string} */
export const fill = (text, blanks) => text.replace(/\{(\w+)\}/g, (_, name) => `${blanks[name]}`);

/** The step just taken. @type {(state: State) => Moment} */
export function stepMoment(state) {
  const { maze } = state.trace;
  const [kind, cell] = [state.kind(), state.cell()];
  if (!kind) return { line: "", text: "Ready. Press play, or go one step at a time.", cell };
  const text = fill(kind.says, {
    cell: label(maze, cell),
    from: label(maze, state.from),
    head: state.head === NOWHERE ? "the caller" : label(maze, state.head),
    way: WORDS[wayTo(maze, state.from, cell)],
    depth: grouped(state.lists[0].size),
    moves: count(state.moves[cell] ?? state.lists[0].size - 1, "move"),
    distance: distance(maze, cell, maze.goal),
    score: state.score(cell),
    cut: count(state.cut, "cell"),
    routes: grouped(state.branches.length),
    best: count(state.best, "move"),
  });
  return { line: kind.line, text, cell };
}

/** A step as the log has it. @type {(trace: Trace, index: number, way: number) => string} */
export function logLine({ solver, maze, kinds, cells }, index, way) {
  return fill(solver.kinds[kinds[index]].log, { cell: label(maze, cells[index]), way: WORDS[way] });
}

/** The step that comes next, after a wrong guess at it. @type {(state: State) => Moment} */
export function answerMoment(state) {
  const { trace, step, head } = state;
  const cell = state.cell(1);
  const text = `The answer: ${logLine(trace, step, wayTo(trace.maze, head, cell))}.`;
  return { line: state.kind()?.line ?? "", text, cell };
}

/**
 * The looks at neighbours that come between this step and the next.
 * @param {State} state
 * @param {boolean} withCall The listing has a line for the call that enters an open neighbour.
 * @returns {Moment[]}
 */
export function looksAhead(state, withCall) {
  const { maze, order, solver } = state.trace;
  const looks = state.kind(1)?.looks ?? "none";
  if (looks === "none" || state.head === NOWHERE) return [];
  /** @type {(way: number, call?: string) => Moment} */
  const look = (way, call) => {
    const cell = call ? state.cell(1) : neighbour(maze, state.head, way);
    const digit = state.digits[cell];
    const why = cell === NOWHERE ? "outside" : digit === ROAD ? "waiting" : digit;
    const text = fill(solver.blocked[call ?? why], { way: WORDS[way], cell: label(maze, cell) });
    return { line: call ?? "look", text, cell };
  };
  const taken = wayTo(maze, state.head, state.cell(1));
  const blocked = order.slice(state.looked, looks === "until" ? order.indexOf(taken) : undefined);
  const moments = blocked.map((way) => look(way));
  return looks === "until" && withCall ? [...moments, look(taken, "call")] : moments;
}
