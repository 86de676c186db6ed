/** Check my program. A verdict stays on the page only as long as its output, maze and rules do. */

import { inAddressBar, query, remember } from "../address.js";
import { listenToFiles } from "../check/files.js";
import { Grades } from "../check/grades.js";
import { listenToRules } from "../check/rules.js";
import { copy } from "../clipboard.js";
import { listenToOpen } from "../dialogs/open.js";
import { listenToShare } from "../dialogs/share.js";
import { find, on, one } from "../dom.js";
import { decode } from "../link.js";
import { asText } from "../maze.js";
import { cancel, load, whenOpened } from "../server.js";
import { store, stored } from "../storage.js";

whenOpened(() => {
  const form = find("#check", HTMLFormElement);
  const output = find("[name=output]", HTMLTextAreaElement);
  const pick = find("[name=pick]", HTMLInputElement);
  const [verdict, subject, otherMaze] = [one("#verdict"), one("#subject"), one("#other-maze")];
  const grades = new Grades();
  const language = document.documentElement.lang;

  function forgetVerdict() {
    cancel(form);
    store("checked", null);
    verdict.replaceChildren();
  }

  /** @param {string} [passage] The number of the lines to judge. Without it, the server chooses. */
  function check(passage = "") {
    pick.value = passage;
    output.scrollLeft = 0; // A long last line would leave the others out of sight.
    forgetVerdict();
    store("checked", { passage, language, maze: query().get("m") });
    form.requestSubmit();
  }

  /** Whoever switches the language below a verdict wants to read that verdict. */
  function checkAgainIfTranslated() {
    const checked = stored("checked");
    const isSameMaze = checked?.maze === query().get("m");
    if (output.value && isSameMaze && checked.language !== language) check(checked.passage);
  }

  /** @param {string} code */
  function showMaze(code) {
    remember({ m: code });
    otherMaze.hidden = !history.state?.fromOutput;
    subject.replaceChildren();
    judgeAgain();
  }

  function judgeAgain() {
    load(subject);
    if (output.value) check();
    else forgetVerdict();
    grades.regrade();
  }

  remember({ m: form.dataset.code ?? "" });
  otherMaze.hidden = !history.state?.fromOutput;
  output.value ||= stored("output") ?? "";
  listenToOpen();
  listenToShare();
  listenToRules(judgeAgain);
  listenToFiles((files) => {
    forgetVerdict();
    grades.take(files);
  });

  output.addEventListener("input", () => {
    forgetVerdict();
    store("output", output.value);
  });
  for (const part of [form, verdict]) {
    on(part, "click", "[data-pick]", (button) => check(button.dataset.pick));
  }
  verdict.addEventListener("htmx:after:settle", () => verdict.scrollIntoView({ block: "nearest" }));

  // Each maze gets its own place in the history, so Back returns to the one before.
  on(document, "click", "[data-maze]", (button) => {
    button.closest("dialog")?.close();
    history.pushState({ fromOutput: verdict.contains(button) }, "");
    showMaze(button.dataset.maze ?? "");
  });
  addEventListener("popstate", () => {
    const code = inAddressBar().get("m");
    if (code && code !== query().get("m")) showMaze(code);
    else remember({}); // The address of that moment may hold other rules.
  });
  on(otherMaze, "click", "button", () => history.back());

  on(form, "click", "[data-copy-maze]", (button) => {
    const maze = decode(query().get("m") ?? "");
    copy(asText(maze, maze.walls), button);
  });
  setTimeout(checkAgainIfTranslated); // By then htmx has taken over the form.
});
