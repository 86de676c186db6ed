/** The compact player. */

import { home } from "../address.js";
import { framed } from "../dom.js";
import { onPhone } from "../panels/panes.js";
import { whenOpened } from "../server.js";
import { isOn } from "../switches.js";
import { Workspace } from "../workspace.js";

whenOpened(() => {
  const { tools, runner } = new Workspace();
  const { panes } = runner.panels;
  // Wherever it stands there is a text round it, to be scrolled.
  tools.putDown();

  // A reader who has turned Predict on herself must still find its switch after a reload.
  if (isOn("predict") && (!framed || /[?#&]predict=1/.test(home))) {
    document.body.classList.add("exercise");
    tools.putAway();
    panes.always = true;
    // On a phone the board needs the room, so that a finger can hit its cells.
    if (!onPhone.matches) panes.choose("lists");
  }

  const frame = window.frameElement;
  if (!frame?.matches(".lesson iframe")) return;
  // A lesson's text is about its maze, so that changes only on purpose.
  tools.putAway();
  panes.choose(frame.getAttribute("data-subject") ?? "");
});
