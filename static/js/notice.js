/** The one notice at the foot of the page: work in progress, or what went wrong. */

import { all, on, one } from "./dom.js";

/** @typedef {{retry?: () => void, cancel?: () => void}} Offers */

const notice = one("#notice");
/** @type {Offers} */
let offered = {};
/** @type {unknown} */
let owner;

/**
 * @param {unknown} about Whatever it is about, so that only that can take it away again.
 * @param {string} text
 * @param {Offers} [offers] With `cancel`, it shows progress.
 */
export function notify(about, text, offers = {}) {
  [owner, offered] = [about, offers];
  // An open dialog shuts out everything but its own content.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.hidden = false;
  one("p", notice).textContent = text;
  one("progress", notice).hidden = !offers.cancel;
  const [retry, cancel, close] = all("button", notice);
  [retry.hidden, cancel.hidden, close.hidden] = [!offers.retry, !offers.cancel, !!offers.cancel];
}

/** @param {unknown} about */
export function dismiss(about) {
  if (about === owner) notice.hidden = true;
}

on(notice, "click", "button", ({ dataset }) => {
  notice.hidden = true;
  if (dataset.notice === "retry" || dataset.notice === "cancel") offered[dataset.notice]?.();
});
