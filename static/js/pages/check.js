/** Check my program. */

import { query, remember } from "../address.js";
import { copy } from "../clipboard.js";
import { find, on, one } from "../dom.js";
import { decode } from "../link.js";
import { asText } from "../maze.js";
import { whenOpened } from "../server.js";

whenOpened(() => {
  const form = find("#check", HTMLFormElement);
  const verdict = one("#verdict");
  remember({ m: form.dataset.code ?? "" });
  on(verdict, "click", "[data-maze]", ({ dataset }) => {
    remember({ m: dataset.maze ?? "" });
    form.requestSubmit();
  });
  on(form, "click", "[data-copy-maze]", (button) => {
    const maze = decode(query().get("m") ?? "");
    copy(asText(maze, maze.walls), button);
  });
  verdict.addEventListener("htmx:after:settle", () => verdict.scrollIntoView({ block: "nearest" }));
});
