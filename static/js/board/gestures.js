/**
 * Mouse and touch on the board: strokes, taps, panning, pinching, the wheel and the zoom buttons.
 * @import {Place} from "../maze.js"
 * @import {Board} from "./board.js"
 *
 * @typedef {object} Pen Whatever takes the strokes.
 * @property {(place: Place, how?: {tool?: string, byFinger?: boolean}) => boolean} press False if it
 *   does not want this stroke.
 * @property {(place: Place) => void} drag
 * @property {() => void} release
 * @property {() => void} abandon
 * @property {(place: Place) => void} tap A press that it did not want was a click or a tap.
 */

import { clamp, find, framed, on } from "../dom.js";
import { whilePrinting } from "../paper.js";
import { SAME_SPOT } from "../taps.js";

export const ZOOM_STEP = 1.6;

/** @type {(board: Board, pen?: Pen) => void} */
export function listenToPointers(board, pen) {
  const { viewport, camera } = board;
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let drawing = false;
  /** @type {{x: number, y: number, place: Place} | undefined} A press that may yet be a tap. */
  let tap;

  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const box = viewport.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  /** The middle of the fingers, and how far apart they are. */
  const grip = () => {
    const [[ax, ay], [bx, by] = [ax, ay]] = pointers.values();
    return [(ax + bx) / 2, (ay + by) / 2, Math.hypot(ax - bx, ay - by) || 1];
  };
  const abandon = () => {
    if (drawing) pen?.abandon();
    drawing = false;
    tap = undefined;
  };

  viewport.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    const [x, y] = pointOf(event);
    viewport.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, [x, y]);
    abandon();
    if (pointers.size > 1 || !event.isPrimary || event.button !== 0) return;
    const place = camera.placeAt(x, y);
    // A stroke ends the run. The board must not grow into the result's room under the pointer.
    board.element.style.maxHeight = `${board.element.getBoundingClientRect().height}px`;
    drawing = !!pen?.press(place, { byFinger: event.pointerType !== "mouse" });
    if (!drawing) tap = { x, y, place };
  });
  // A second finger, even beside the board, means a pinch: what the first one drew was not meant.
  document.addEventListener("pointerdown", (event) => event.isPrimary || abandon());
  // The mouse takes no focus here, so the arrow keys go on stepping the replay.
  viewport.addEventListener("mousedown", (event) => event.preventDefault());

  viewport.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [lastX, lastY, lastSpread] = grip();
    pointers.set(event.pointerId, pointOf(event));
    const [x, y, spread] = grip();
    if (tap && Math.hypot(x - tap.x, y - tap.y) > SAME_SPOT) tap = undefined;
    if (drawing) pen?.drag(camera.placeAt(x, y));
    else if (board.zoomable) {
      camera.pan(x - lastX, y - lastY);
      if (pointers.size > 1) camera.zoom(spread / lastSpread, x, y);
      board.paint();
    }
  });

  viewport.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && drawing) pen?.release();
    drawing = false;
  });
  viewport.addEventListener("lostpointercapture", () => {
    board.element.style.maxHeight = "";
  });
  // No click follows a long press, or a touch that only stops the page from coasting.
  viewport.addEventListener("click", () => {
    if (tap) pen?.tap(tap.place);
    tap = undefined;
  });
  // The browser or the system has taken the gesture for its own, so it was no stroke.
  viewport.addEventListener("pointercancel", (event) => {
    if (pointers.delete(event.pointerId)) abandon();
  });

  viewport.addEventListener("wheel", (event) => {
    // Where the page or one round it scrolls, only a pinch or Ctrl takes the wheel.
    const scrolls = framed || document.documentElement.scrollHeight > innerHeight;
    if (!board.zoomable || (scrolls && !event.ctrlKey)) return;
    event.preventDefault();
    const [x, y] = pointOf(event);
    camera.zoom(ZOOM_STEP ** clamp(-event.deltaY / 120, -1, 1), x, y);
    board.paint();
  });
}

/** @type {(board: Board, controls: HTMLElement) => void} */
export function listenToZoom(board, controls) {
  const offer = () => {
    controls.hidden = !board.zoomable;
    board.element.classList.toggle("zoomable", board.zoomable);
  };
  board.addEventListener("reshape", offer);
  offer();
  on(controls, "click", "[data-zoom]", ({ dataset }) => {
    if (dataset.zoom === "fit") board.camera.fit();
    else board.camera.zoom(dataset.zoom === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
    board.paint();
  });
  const follow = find("[data-follow]", HTMLInputElement, controls);
  follow.addEventListener("change", () => {
    board.follow = follow.checked;
  });
  whilePrinting(() => {
    const { view } = board.camera;
    board.camera.fit();
    board.paint();
    return () => {
      board.camera.view = view;
      board.paint();
    };
  });
}
