/**
 * Points at lines of a recording in the editor: the one that is running, and that of an error.
 * @import {Panels} from "../panels/panels.js"
 * @import {Desk} from "./desk.js"
 */

import { one } from "../dom.js";
import { tell } from "../replay/words.js";

export class Pointer {
  #desk;
  /** @type {[name: string, lines: number][]} A recording numbers its lines on through these. */
  #files = [];

  /** @param {Desk} desk @param {Panels} panels */
  constructor(desk, panels) {
    this.#desk = desk;
    const showOthers = panels.alsoShow;
    panels.alsoShow = (replay) => {
      showOthers?.(replay);
      this.#light(replay ? Number(tell(replay.ledger, "line", replay.state.now)) : 0);
    };
  }

  /** With no files, as when she has changed them since, it points at nothing. @param {[string, number][]} files */
  follow(files) {
    this.#files = files;
    if (!files.length) one("#line-now").hidden = true;
  }

  /** @param {[line: number, message: string]} fault */
  markFault([line, message]) {
    this.#desk.editor.markFault(this.#turnTo(line), message);
  }

  /** @param {number} line */
  goTo(line) {
    this.#desk.editor.goTo(this.#turnTo(line));
  }

  /** @param {number} line */
  #light(line) {
    const { editor } = this.#desk;
    const number = this.#turnTo(line);
    editor.light(number);
    const textContent = number ? `${number}  ${editor.lineText(number).trim()}` : "";
    Object.assign(one("#line-now"), { textContent, hidden: !number });
  }

  /** Show the file that holds a line, and give the line's number in it, or 0. @param {number} line */
  #turnTo(line) {
    let left = line;
    for (const [name, lines] of this.#files) {
      if (left <= lines) {
        const file = left > 0 && this.#desk.fileCalled(name);
        if (file) this.#desk.show(file);
        return file ? left : 0;
      }
      left -= lines;
    }
    return 0;
  }
}
