/**
 * Predict: where a replay stops to ask, and why a wrong answer is wrong.
 * @import {State} from "./state.js"
 */

import { label, NOWHERE, neighbour, ROAD, WALL, WORDS, wayTo } from "../maze.js";
import { fill } from "./words.js";

/** The answer "dead end, go back". Every other answer is a cell. */
export const GO_BACK = NOWHERE;

export class Quiz {
  /** @type {Map<number, boolean>} For each step answered, whether the answer was right. */
  #answers = new Map();

  get score() {
    return { right: [...this.#answers.values()].filter(Boolean).length, of: this.#answers.size };
  }

  /** Whether the next step is a real choice that has not been answered yet. @param {State} state */
  asks(state) {
    const asks = state.kind(1)?.asks;
    if (!asks || this.#answers.has(state.step)) return false;
    const goingBack = state.kind()?.asks === "back";
    if (asks === "back") return !goingBack;
    if (asks === "neighbour") return goingBack || openNeighbours(state).length > 1;
    return state.lists[0].size > (asks === "goal" ? 0 : 1);
  }

  /** @param {State} state */
  question({ trace, head }) {
    return fill(trace.solver.quiz.question, { head: label(trace.maze, head) });
  }

  /** Take an answer. Returns why it is wrong, or "". @type {(state: State, chosen: number) => string} */
  answer(state, chosen) {
    const { maze, solver } = state.trace;
    // Pointing at the cell that it came from is a way of saying "go back".
    const guess = solver.quiz.back && chosen === state.thread().at(-2) ? GO_BACK : chosen;
    const [asks, cell] = [state.kind(1)?.asks, state.cell(1)];
    const right = guess === (asks === "back" ? GO_BACK : cell);
    this.#answers.set(state.step, right);
    if (right) return "";
    const way = WORDS[wayTo(maze, state.head, cell)];
    return fill(solver.quiz[whyNot(state, guess)], {
      cell: label(maze, cell),
      head: label(maze, state.head),
      guess: label(maze, guess),
      digit: state.digits[guess],
      Way: way[0].toUpperCase() + way.slice(1),
      guessWay: WORDS[wayTo(maze, state.head, guess)],
    });
  }
}

/** @type {(state: State, guess: number) => string} */
function whyNot(state, guess) {
  const asks = state.kind(1)?.asks;
  if (guess === GO_BACK) return "open";
  if (state.digits[guess] === WALL) return "wall";
  if (state.digits[guess] !== ROAD) return "visited";
  if (asks === "goal") return "goal";
  const possible =
    asks === "waiting" ? state.waiting[guess] : openNeighbours(state).includes(guess);
  return possible ? "later" : "far";
}

/** @param {State} state */
function openNeighbours({ trace, head, digits }) {
  const around = trace.order.map((way) => neighbour(trace.maze, head, way));
  return around.filter((cell) => digits[cell] === ROAD);
}
