/**
 * The card that says what came of a run, and how Python is getting on.
 * @import {Sandbox} from "./sandbox.js"
 */

import { all, announce, find, one } from "../dom.js";
import { tr } from "../translations.js";

export const NO_PYTHON = tr(
  "Python could not start in this browser. Check the connection, and press Run to try again.",
);

/** @param {string} name */
export function showPart(name) {
  const report = one("#report");
  const focused = report.querySelector(":focus");
  // A quick run must not make the panels below jump.
  report.style.minHeight = name === "busy" ? `${report.offsetHeight}px` : "";
  for (const part of all("[data-part]", report)) part.hidden = part.dataset.part !== name;
  report.dataset.shows = name;
  report.scrollTop = 0;
  if (focused?.closest("[hidden]")) report.focus({ preventScroll: true });
}

/** Say what is going on, beside Stop. @type {(doing: string, detail?: string, share?: number) => void} */
export function showBusy(doing, detail = "", share = undefined) {
  one("#doing").textContent = doing;
  one("#doing-detail").textContent = detail;
  showShare(one("[data-part=busy]"), share);
  showPart("busy");
}

/** @param {string} text */
export function showTrouble(text) {
  one("#trouble").textContent = text;
  showPart("trouble");
  announce(text);
}

/** A line above the findings, or with "" none. @param {string} text */
export function showRemark(text) {
  Object.assign(one("#remark"), { textContent: text, hidden: !text });
}

/** @param {Sandbox} sandbox */
export function showPython({ state, fetched }) {
  const line = one("#python");
  const downloading = state === "starting" && fetched < 1;
  const said = {
    starting: downloading ? tr("Downloading Python…") : tr("Starting Python…"),
    failed: NO_PYTHON,
    ready: tr("Python is ready. It runs in your browser."),
  }[state === "running" ? "ready" : state];
  line.dataset.state = state;
  // A screen reader would say it again each time that it is set.
  if (one("span", line).textContent !== said) one("span", line).textContent = said;
  showShare(line, downloading ? fetched : undefined);
}

/** With no share, the bar only moves. @type {(within: HTMLElement, share?: number) => void} */
function showShare(within, share) {
  const bar = find("progress", HTMLProgressElement, within);
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}
