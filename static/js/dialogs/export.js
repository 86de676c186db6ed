/**
 * The Export dialog holds the run still, so that its preview and its file show one moment.
 * @import {Timeline} from "../timeline.js"
 */

import { find } from "../dom.js";

/** @param {Timeline} timeline */
export function listenToExport(timeline) {
  const dialog = find("#export", HTMLDialogElement);
  // Capturing puts this before htmx, which reads the step from the link.
  dialog.addEventListener("opened", () => timeline.pause(), { capture: true });
  // A run that was on its way may still begin behind the dialog. It can stop once its move is over.
  const follow = () =>
    timeline.playing ? timeline.rest() : dialog.dispatchEvent(new Event("change"));
  timeline.addEventListener("move", () => dialog.open && queueMicrotask(follow));
}
