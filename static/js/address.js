/** The page's link: its parameters, and the address bar and anchors that show them. */

import { all } from "./dom.js";

const LONGEST_QUERY = 2000;
/** @type {Record<string, string>} */
const DEFAULTS = {
  solver: "recursive",
  order: "DRUL",
  order2: "DRUL",
  lang: "python",
};
/** @type {Record<string, string>} */
const values = {};
// A page that has no use for these still hands them on to the next.
const arrived = new URLSearchParams(location.search || location.hash.slice(1));
for (const name of ["m", "solver", "order", "lang"]) values[name] = arrived.get(name) ?? "";
let [resting, stale] = [false, false];

/** Set some parameters. An empty one is left out. @param {Record<string, string>} changes */
export function remember(changes) {
  Object.assign(values, changes);
  stale = true;
  if (!resting) show();
}

/** Browsers drop address changes that come too fast, so each is followed by a rest. */
function show() {
  resting = stale;
  if (!stale) return;
  stale = false;
  history.replaceState(null, "", addressOf(location.pathname));
  for (const anchor of all("a[data-carries]")) {
    if (anchor instanceof HTMLAnchorElement) {
      anchor.href = addressOf(anchor.pathname, anchor.dataset.carries);
    }
  }
  setTimeout(show, 60);
}

/**
 * Parameters as a query. Defaults are left out.
 * @param {string} [names] Which ones, with spaces between. All of them if not given.
 */
export function query(names) {
  const wanted = names?.split(" ") ?? [...Object.keys(values).filter((n) => n !== "step"), "step"];
  const chosen = wanted.filter((name) => values[name] && values[name] !== DEFAULTS[name]);
  return new URLSearchParams(chosen.map((name) => [name, values[name]]));
}

/** @param {URLSearchParams} params */
export const isLong = (params) => params.toString().length > LONGEST_QUERY;

/** @type {(path: string, names?: string) => string} */
export function addressOf(path, names) {
  const params = query(names);
  return `${location.origin}${path}${isLong(params) ? "#" : "?"}${params}`;
}
