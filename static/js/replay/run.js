/**
 * Unpack a run. These types mirror the classes in webapp/runs/, which explain them.
 * @import {Maze, Symbols} from "../maze.js"
 * @import {Column} from "./columns.js"
 *
 * @typedef {number | string} Value
 * @typedef {"symbol" | "outline" | "number" | "parent"} Layer
 * @typedef {{op: "Set", layer: Layer, value: Value, cell: Value}
 *   | {op: "Paint", layer: Layer, map: string | null}
 *   | {op: "Point", cursor: "head" | "tip", cell: Value}
 *   | {op: "Add", panel: string, text: string, name: Value}
 *   | {op: "Remove", panel: string, name: Value}
 *   | {op: "Call", text: string, in_full: string}
 *   | {op: "Return", text: string}
 *   | {op: "Print", text: string, joins: boolean}
 *   | {op: "Local", name: string, text: string}
 *   | {op: "Branch", best: boolean}} Operation
 *
 * @typedef {object} Kind
 * @property {string} line
 * @property {string} log
 * @property {string} says
 * @property {Operation[]} does
 * @property {"step" | "line" | "silent"} pace
 * @property {boolean} faulty
 *
 * @typedef {object} Legend
 * @property {Symbols} symbols
 * @property {string} outline
 * @property {string} parent
 * @property {string} number
 * @property {boolean} numbers_on_request
 * @property {string} facing
 * @property {boolean} ends_last
 *
 * @typedef {object} Panel
 * @property {string} name
 * @property {"newest" | "oldest"} top
 * @property {string[]} sorted_by
 * @property {"top" | "head" | "end"} lit
 * @property {number[]} struck
 *
 * @typedef {object} Question
 * @property {string} asks
 * @property {Record<number, string>} holds
 * @property {string} rival
 * @property {string} other
 * @property {string} back
 * @property {string} not_back
 *
 * @typedef {object} Run
 * @property {string} name
 * @property {string} code
 * @property {Maze} maze
 * @property {Legend} legend
 * @property {Panel[]} panels
 * @property {Kind[]} kinds
 * @property {Int32Array} moments
 * @property {Record<string, Column>} facts
 * @property {Record<string, "cell" | "number" | "text" | "way">} types
 * @property {string[]} texts
 * @property {Record<string, Int32Array>} maps
 * @property {Record<number, Question>} questions
 * @property {Record<"steps" | "cells", Int32Array>} choices
 * @property {string[]} lacks
 * @property {number | null} worth_watching
 * @property {boolean} diagonals
 */

import { decode } from "../link.js";
import { unpackColumn, unpackColumns } from "./columns.js";

/** @type {(json: string) => Promise<Run>} */
export async function unpack(json) {
  const run = JSON.parse(json);
  const [moments, facts, maps, choices] = await Promise.all([
    unpackColumn(run.moments),
    ...[run.facts, run.maps, run.choices].map(unpackColumns),
  ]);
  return { ...run, maze: decode(run.code), moments, facts, maps, choices };
}

/** An operation's value, as a function of the moment. @type {(facts: Run["facts"], value: Value) => (moment: number) => number} */
export function reader(facts, value) {
  if (typeof value === "number") return () => value;
  const column = facts[value];
  return (moment) => column[moment];
}
