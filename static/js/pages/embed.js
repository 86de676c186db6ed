/** The compact player. */

import { on } from "../dom.js";
import { bringRunIntoView } from "../fit.js";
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
  growOnAPhone(/** @type {HTMLIFrameElement} */ (frame));
  // There the controls come after what the lesson is about, a long way below the board.
  on(document, "change", "#controls select, [name=predict]", () => {
    if (document.body.matches(".grown")) bringRunIntoView();
  });
});

/**
 * The frame grows to hold the player, so that a swipe moves the lesson itself.
 * @param {HTMLIFrameElement} frame
 */
function growOnAPhone(frame) {
  const { body } = document;
  // learn.css asks the same.
  const phone = parent.matchMedia("(max-width: 760px), (max-height: 479px)");
  body.dataset.subject = frame.dataset.subject;
  const fit = () => {
    body.classList.toggle("grown", phone.matches);
    body.classList.toggle("full", !phone.matches);
    body.style.setProperty("--screen", `${parent.document.documentElement.clientHeight}px`);
    const { height } = body.getBoundingClientRect();
    frame.style.setProperty("--player-height", `${Math.ceil(height)}px`);
  };
  fit();
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(body);
  parent.addEventListener("resize", fit);
}
