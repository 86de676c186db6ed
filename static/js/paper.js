/**
 * What the page changes for paper, and changes back, however the printing was asked for.
 * @typedef {() => void} Undo
 */

/** @type {(() => Undo)[]} */
const changesForPaper = [];
/** @type {Undo[] | undefined} Only while the page is as it will be on paper. */
let waysBack;

function toPaper() {
  waysBack ??= changesForPaper.map((change) => change());
}

function toScreen() {
  for (const undo of waysBack?.reverse() ?? []) undo();
  waysBack = undefined;
}

/** @param {() => Undo} change Makes a change, and returns what undoes it. */
export function whilePrinting(change) {
  changesForPaper.push(change);
}

export function printPage() {
  toPaper();
  print();
  toScreen();
}

addEventListener("beforeprint", toPaper);
addEventListener("afterprint", toScreen);
// The page can also be laid out for paper with neither of those events.
matchMedia("print").addEventListener("change", ({ matches }) => (matches ? toPaper() : toScreen()));
