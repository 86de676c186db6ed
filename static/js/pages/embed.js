/** The compact player. */

import { whenOpened } from "../server.js";
import { Workspace } from "../workspace.js";

whenOpened(() => {
  const { tools } = new Workspace();
  // Wherever it stands there is a text round it, to be scrolled.
  tools.putDown();

  const frame = window.frameElement;
  if (!frame?.matches(".lesson iframe")) return;
  // A lesson's text is about its maze, so that changes only on purpose.
  tools.putAway();
  // On a phone the frame grows to hold the player, so that a swipe moves the lesson itself.
  document.body.classList.add("in-lesson");
  const { style } = /** @type {HTMLIFrameElement} */ (frame);
  new ResizeObserver(() => {
    const { height } = document.body.getBoundingClientRect();
    style.setProperty("--player-height", `${Math.ceil(height)}px`);
  }).observe(document.body);
});
