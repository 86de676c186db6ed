/** Tells a click from the second half of a double click, or of a double tap. */

/** How far a finger or the mouse may stray, in pixels, and still be at the same spot. */
export const SAME_SPOT = 10;
const DOUBLE_TAP_MS = 300;

/**
 * Make a double click on these count once. Its second half is dropped wherever it lands, since
 * the first may have moved another control under the pointer.
 * @param {string} selector
 */
export function clickOnlyOnce(selector) {
  /** @type {MouseEvent | undefined} */
  let first;
  /** @param {MouseEvent} click */
  const sift = (click) => {
    if (first && doubles(click, first)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      first = click.target instanceof Element && click.target.closest(selector) ? click : undefined;
    }
  };
  document.addEventListener("click", sift, { capture: true });
}

/** @type {(click: MouseEvent, first: MouseEvent) => boolean} */
function doubles(click, first) {
  // `detail` counts the mouse's clicks, and is 0 for a key. A browser need not count taps.
  if (click.detail !== 1) return click.detail > 1;
  const apart = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  return apart <= SAME_SPOT && click.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}
