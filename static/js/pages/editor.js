/** The home page: the workspace and its dialogs. */

import { openDialog } from "../dialogs/dialogs.js";
import { listenToOpen } from "../dialogs/open.js";
import { listenToResize } from "../dialogs/resize.js";
import { listenToShare } from "../dialogs/share.js";
import { find, inDialog, on } from "../dom.js";
import { whenOpened } from "../server.js";
import { Workspace } from "../workspace.js";

whenOpened(() => {
  const { editor, timeline } = new Workspace();
  listenToOpen();
  listenToResize(editor);
  listenToShare(timeline);
  on(document, "click", "#print", (button) => {
    button.closest("dialog")?.close();
    if (find("[name=solved]", HTMLInputElement).checked) {
      timeline.addEventListener("rest", () => print(), { once: true });
      timeline.go("last");
    } else {
      timeline.go("first");
      print();
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "?" && !inDialog()) openDialog("keys");
  });
});
