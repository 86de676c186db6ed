/**
 * Fill in the blanks of a run's texts.
 * @import {Ledger} from "./ledger.js"
 */

import { rounded } from "../dom.js";
import { label, WORDS, wayTo } from "../maze.js";
import { count, tr } from "../translations.js";

const CURSORS = ["from", "head", "tip"];

/**
 * @param {Ledger} ledger
 * @param {string} text
 * @param {number} moment
 * @param {Record<string, string>} [given] Blanks that are not the run's to fill.
 */
export function fill({ run, facts, lists }, text, moment, given = {}) {
  return text.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, noun) => {
    if (name in given) return given[name];
    if (name === "way" && !facts.way) {
      return WORDS[wayTo(run.maze, facts.from[moment], facts.cell[moment])];
    }
    const value = name in facts ? facts[name][moment] : lists[name].size(moment);
    const type = CURSORS.includes(name) ? "cell" : run.types[name];
    if (type === "cell") return label(run.maze, value);
    if (type === "text") return run.texts[value];
    if (type === "way") return WORDS[value];
    return noun ? count(value, noun) : rounded(value);
  });
}

/** A moment's sentence, line of source, or line in the log. @type {(ledger: Ledger, part: "says" | "line" | "log", moment: number) => string} */
export function tell(ledger, part, moment) {
  const { kinds, moments } = ledger.run;
  if (moment < 0) return part === "says" ? tr("Ready. Press play, or go one step at a time.") : "";
  return fill(ledger, kinds[moments[moment]][part], moment);
}
