/** Check my program. */

import { query, remember } from "../address.js";
import { copy } from "../clipboard.js";
import { listenToOpen } from "../dialogs/open.js";
import { listenToShare } from "../dialogs/share.js";
import { find, on, one } from "../dom.js";
import { decode } from "../link.js";
import { asText } from "../maze.js";
import { load, whenOpened } from "../server.js";

whenOpened(() => {
  const form = find("#check", HTMLFormElement);
  const verdict = one("#verdict");
  remember({ m: form.dataset.code ?? "" });
  listenToOpen();
  listenToShare();
  on(document, "click", "[data-maze]", (button) => {
    button.closest("dialog")?.close();
    remember({ m: button.dataset.maze ?? "" });
    load(one("#subject"));
    verdict.replaceChildren();
    if (form.checkValidity()) form.requestSubmit();
  });
  on(form, "click", "[data-copy-maze]", (button) => {
    const maze = decode(query().get("m") ?? "");
    copy(asText(maze, maze.walls), button);
  });
  verdict.addEventListener("htmx:after:settle", () => verdict.scrollIntoView({ block: "nearest" }));
});
