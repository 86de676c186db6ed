/** The home page: the workspace and its dialogs. */

import { openDialog } from "../dialogs/dialogs.js";
import { listenToOpen } from "../dialogs/open.js";
import { listenToResize } from "../dialogs/resize.js";
import { listenToShare } from "../dialogs/share.js";
import { inDialog } from "../dom.js";
import { whenOpened } from "../server.js";
import { Worksheet } from "../worksheet.js";
import { Workspace } from "../workspace.js";

whenOpened(() => {
  const { editor, runner, timeline } = new Workspace();
  listenToOpen();
  listenToResize(editor);
  listenToShare(timeline);
  new Worksheet(runner);
  document.addEventListener("keydown", (event) => {
    if (event.key === "?" && !inDialog()) openDialog("keys");
  });
});
