/** Small helpers for the page's elements. */

/**
 * The one element that a selector must match.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @type {(selector: string, root?: ParentNode) => HTMLElement} */
export const one = (selector, root) => find(selector, HTMLElement, root);

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) =>
  [...root.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);

/**
 * Handle an event on whatever matches a selector, now or after a swap.
 * @param {Node} root
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => void} handle
 */
export function on(root, type, selector, handle) {
  root.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    // `closest` climbs past the root too.
    if (element instanceof HTMLElement && root.contains(element)) handle(element, event);
  });
}

export const framed = window !== parent;

export const inDialog = () => !!document.querySelector(":is(dialog[open], :popover-open)");

/** @param {Element} [spared] */
export function closeDialogs(spared) {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog !== spared) dialog.close();
}

/** Have the browser save a file. @type {(name: string, content: Blob) => void} */
export function saveAs(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** Say something to a screen reader. @param {string} text */
export function announce(text) {
  one("#announcer").textContent = text;
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** A whole number as it is, and any other to one decimal. @param {number} number */
export const rounded = (number) => number.toFixed(Number.isInteger(number) ? 0 : 1);
