/** The table of a class's verdicts. The files stay in the browser, which sends a few at a time. */

import { query } from "../address.js";
import { openDialog } from "../dialogs/dialogs.js";
import { all, find, on, one, saveAs } from "../dom.js";
import { decode } from "../link.js";
import { count, grouped, tr } from "../translations.js";
import { Upload } from "./upload.js";

/** A request holds only so many files that their mazes come to this, so that none takes long. */
const CELLS_A_REQUEST = 2_000_000;
/** Without it, Excel reads UTF-8 in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

export class Grades {
  #section = one("#grades");
  #rows = find("tbody", HTMLTableSectionElement, this.#section);
  #verdict = one("#graded-verdict");
  #mostBytes = Number(this.#rows.dataset.mostBytes);
  #many = new Upload(this.#rows, this.#mostBytes);
  #single = new Upload(this.#verdict, this.#mostBytes);
  /** @type {File[]} */
  #files = [];
  /** @type {string[]} */
  #names = [];
  /** The place of the file whose verdict is open. */
  #opened = 0;
  #isNew = false;

  constructor() {
    this.#rows.addEventListener("htmx:after:settle", () => {
      // Only with its first rows is the page long enough to bring the table to the top.
      if (this.#isNew) this.#section.scrollIntoView();
      this.#isNew = false;
      this.#goOn();
    });
    one("#go-on").addEventListener("click", () => this.#goOn());
    one("#download").addEventListener("click", () => this.#download());
    on(this.#rows, "click", "tr", (row) => this.#open([...this.#rows.children].indexOf(row)));
    on(this.#verdict, "click", "[data-pick]", ({ dataset }) => this.#judge(dataset.pick));
    one("#graded").addEventListener("close", () => this.#single.stop());
  }

  /** Grade these files, in place of any before them. @param {File[]} files */
  take(files) {
    [this.#files, this.#names] = [files, keptApart(files.map((file) => file.name))];
    this.#isNew = true;
    this.regrade();
    this.#section.focus();
    if (files.length === 1) this.#open(0);
  }

  /** Start again. No row may outlast the maze or the rules that it was judged by. */
  regrade() {
    if (!this.#files.length) return;
    find("#graded", HTMLDialogElement).close();
    this.#section.hidden = false;
    this.#rows.replaceChildren();
    this.#goOn();
  }

  async #goOn() {
    const done = this.#rows.children.length;
    const end = done + this.#nextFew(this.#files.slice(done));
    this.#showTally();
    one("#go-on").hidden = true;
    if (done === end) return;
    const names = JSON.stringify(this.#names.slice(done, end));
    await this.#many.send(this.#files.slice(done, end), { names }, "beforeend");
    // If no rows came, the request failed or was cancelled.
    one("#go-on").hidden = this.#many.busy || this.#rows.children.length === this.#files.length;
  }

  /** How many of these files fit the next request. @param {File[]} files */
  #nextFew(files) {
    const cells = decode(query().get("m") ?? "").walls.length;
    const most = Math.min(Number(this.#rows.dataset.mostFiles), CELLS_A_REQUEST / cells);
    let [few, bytes] = [0, 0];
    for (const file of files) {
      bytes += file.size;
      if (few > 0 && (few >= most || bytes > this.#mostBytes / 2)) break;
      few++;
    }
    return few;
  }

  #showTally() {
    const [done, files] = [this.#rows.children.length, count(this.#files.length, "file")];
    const finished = done === this.#files.length;
    const [correct, wrong, unclear] = ["correct", "wrong", "unclear"].map((outcome) =>
      grouped(all(`tr.${outcome}`, this.#rows).length),
    );
    const numbers = { files, done: grouped(done), correct, wrong, unclear };
    one("#tally").textContent = finished
      ? tr("{files}: {correct} correct, {wrong} wrong, {unclear} unclear", numbers)
      : tr("Graded {done} of {files}…", numbers);
    one("#download").toggleAttribute("disabled", !finished);
  }

  #download() {
    const quoted = [
      this.#section.dataset.header,
      ...all("tr", this.#rows).map((r) => r.dataset.csv),
    ];
    const lines = quoted.map((line) => JSON.parse(line ?? ""));
    saveAs("verdicts.csv", new Blob([BYTE_ORDER_MARK, ...lines], { type: "text/csv" }));
  }

  /** Show one file's whole verdict. @param {number} place */
  #open(place) {
    this.#opened = place;
    one("#graded-title").textContent = this.#names[place];
    openDialog("graded");
    this.#judge();
  }

  /** @param {string} [pick] The number of the lines to judge. Without it, the server chooses. */
  #judge(pick = "") {
    this.#verdict.replaceChildren();
    this.#single.send([this.#files[this.#opened]], { "of-file": "1", pick }, "innerHTML");
  }
}

/** A browser does not tell a file's folder, so equal names get a number. @param {string[]} names */
function keptApart(names) {
  const [given, shown] = [new Set(names), new Set()];
  return names.map((name) => {
    let unique = name;
    for (let copy = 2; shown.has(unique) || (unique !== name && given.has(unique)); copy++) {
      unique = `${name} (${copy})`;
    }
    shown.add(unique);
    return unique;
  });
}
