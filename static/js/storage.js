/** The tab's own storage. A browser may refuse it or have no room, so nothing relies on it alone. */

/** @type {(key: string, value: unknown) => void} */
export function store(key, value) {
  try {
    // If the new value does not fit, the old one must not pass for it.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

/** @param {string} key */
export function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
