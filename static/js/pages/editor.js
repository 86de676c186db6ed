/** The home page: the workspace and its dialogs. */

import { listenToHelpKey } from "../dialogs/dialogs.js";
import { listenToExport } from "../dialogs/export.js";
import { listenToOpen } from "../dialogs/open.js";
import { listenToResize } from "../dialogs/resize.js";
import { listenToShare } from "../dialogs/share.js";
import { Present } from "../present.js";
import { whenOpened } from "../server.js";
import { Worksheet } from "../worksheet.js";
import { Workspace } from "../workspace.js";

whenOpened(() => {
  const { editor, runner, timeline } = new Workspace();
  listenToOpen();
  listenToResize(editor);
  listenToExport(timeline);
  listenToShare(timeline);
  new Worksheet(runner);
  new Present(runner);
  listenToHelpKey();
});
