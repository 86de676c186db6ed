/** The page's link: its parameters, and the address bar and anchors that show them. */

import { all, framed, on } from "./dom.js";
import { store, stored } from "./storage.js";

const LONGEST_QUERY = 2000;
/**
 * WebKit throws after 100 changes of address in 30 seconds, and Chromium drops some. So the page
 * has only this many changes to spend, and earns one back at each beat.
 */
const [MOST_CHANGES, BEAT_MS] = [30, 500];
/** @type {Record<string, string>} */
const DEFAULTS = {
  solver: "recursive",
  order: "DRUL",
  order2: "DRUL",
  moves: "4",
  lang: "python",
};
/** The parameters that name a moment of a run. They come last. */
export const MOMENT = ["step", "look"];

/** A page that has no use for these still hands them on, in each link that is marked `data-carries`. */
const HANDED_ON = "m solver order moves lang digits shortest fixed-order count-from xy any-exit";

/** The language that the link chose, as a query. Only a query reaches the server, so it is never behind #. */
const { ui } = document.documentElement.dataset;
export const languageQuery = ui ? `?ui=${ui}` : "";

/** What tells this page from others in its tab, in any language: its path, or its frame's first address. */
export const home = framed ? (history.state?.home ?? addressIn("")) : location.pathname;

/** @type {Record<string, string>} */
const values = {};
const arrived = inAddressBar();
for (const name of HANDED_ON.split(" ")) values[name] = arrived.get(name) ?? "";
/** The parameters that the anchors do not show yet. */
const changed = new Set(Object.keys(values));
/** @type {Record<string, unknown> | undefined} What is still to be added to `history.state`. */
let unsaved = framed ? { home } : undefined;
let [changesLeft, stale, ownHash] = [MOST_CHANGES, false, location.hash];

/** The parameters that the address bar holds now. A long link has them behind #. */
export function inAddressBar() {
  const hidden = new URLSearchParams(location.hash.slice(1));
  return hidden.has("m") ? hidden : new URLSearchParams(location.search);
}

/** This page's address, with another language chosen, or none. @param {string} language */
export function addressIn(language) {
  const address = new URL(location.href);
  if (language) address.searchParams.set("ui", language);
  else address.searchParams.delete("ui");
  const pairs = address.hash.slice(1).split("&");
  address.hash = pairs.filter((pair) => !pair.startsWith("ui=")).join("&");
  return address.href;
}

/** Set some parameters. An empty one is left out. @param {Record<string, string>} changes */
export function remember(changes) {
  rememberSoon(changes);
  showAddress();
}

/** The same at the next beat, for what changes with every frame. @type {typeof remember} */
export function rememberSoon(changes) {
  Object.assign(values, changes);
  for (const name in changes) changed.add(name);
  stale = true;
}

/** Keep something beside the address, in `history.state`. @param {Record<string, unknown>} state */
export function keepWithAddress(state) {
  unsaved = { ...unsaved, ...state };
  remember({});
}

/** Bring the address up to date without waiting for the beat: once, when this event is over. */
export const showAddress = () => queueMicrotask(showIfAllowed);

function showIfAllowed() {
  if (changesLeft > 0) show();
}

function show() {
  if (!stale || atAnotherLink()) return;
  showInAnchors();
  const address = addressOf(location.pathname);
  if (framed) store(`address ${home}`, address);
  try {
    if (unsaved || address !== location.href) {
      changesLeft--;
      history.replaceState(unsaved ? { ...history.state, ...unsaved } : history.state, "", address);
    }
    [stale, unsaved, ownHash] = [false, undefined, location.hash];
  } catch {
    // The frames of a page share one limit, so it can be met all the same. The next beat tries again.
    changesLeft = 0;
  }
}

/** The address of a large maze takes a frame to write, so an anchor is left alone if it can be. */
function showInAnchors() {
  for (const anchor of all("a[data-carries]")) {
    const carries = anchor.dataset.carries || HANDED_ON;
    if (anchor instanceof HTMLAnchorElement && carries.split(" ").some((n) => changed.has(n))) {
      anchor.href = addressOf(anchor.pathname, carries);
    }
  }
  changed.clear();
}

setInterval(() => {
  changesLeft = Math.min(changesLeft + 1, MOST_CHANGES);
  showIfAllowed();
}, BEAT_MS);
// Whoever leaves cannot wait for a beat.
for (const type of ["pointerdown", "click"]) {
  on(document, type, "a", (anchor) => {
    show();
    const language = anchor.getAttribute("hreflang");
    if (language) anchor.setAttribute("href", addressIn(language));
  });
}
addEventListener("pagehide", show);

addEventListener("hashchange", () => atAnotherLink() && location.reload());

/** Links that differ only behind # load no new page: the address changes under this one. */
function atAnotherLink() {
  const hashes = [ownHash, location.hash];
  return ownHash !== location.hash && hashes.some((hash) => /[#&]m=/.test(hash));
}

/**
 * The parameters to open, if the server has not seen them. A long link has them behind #. And a
 * reload sends a frame back to its first address, so it has stored its last.
 */
export function unsentParameters() {
  const address = new URL((framed && stored(`address ${home}`)) || location.href);
  const hidden = new URLSearchParams(address.hash.slice(1));
  if (hidden.has("m")) return hidden;
  return address.search === location.search ? undefined : address.searchParams;
}

/**
 * Parameters as a query. Defaults are left out.
 * @param {string} [names] Which ones, with spaces between. All of them if not given.
 */
export function query(names) {
  const settings = Object.keys(values).filter((name) => !MOMENT.includes(name));
  const wanted = names?.split(" ") ?? [...settings, ...MOMENT];
  const chosen = wanted.filter((name) => values[name] && values[name] !== DEFAULTS[name]);
  return new URLSearchParams(chosen.map((name) => [name, values[name]]));
}

/** @param {URLSearchParams | string} params */
export const isLong = (params) => params.toString().length > LONGEST_QUERY;

/** @type {(path: string, names?: string) => string} */
export function addressOf(path, names) {
  const params = query(names).toString();
  const page = location.origin + path + languageQuery;
  if (isLong(params)) return `${page}#${params}`;
  return languageQuery ? page + (params && `&${params}`) : `${page}?${params}`;
}
