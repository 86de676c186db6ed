/**
 * Run my program. Nothing here runs it but Run.
 * @import {Bench} from "../code/studio.js"
 * @import {Work} from "../code/work.js"
 */

import { languageQuery, remember } from "../address.js";
import { listenToCorrections } from "../code/corrections.js";
import { Desk, STARTERS } from "../code/desk.js";
import { listenToFiles } from "../code/dropping.js";
import { listenToOffers } from "../code/offers.js";
import { Pointer } from "../code/pointer.js";
import { showPython, showTrouble } from "../code/report.js";
import { messageOf } from "../code/requests.js";
import { Sandbox } from "../code/sandbox.js";
import { Stage } from "../code/stage.js";
import { Studio } from "../code/studio.js";
import { hashOf, isProgramLink, workIn } from "../code/work.js";
import { WrittenMaze } from "../code/written.js";
import { listenToHelpKey } from "../dialogs/dialogs.js";
import { offerLink } from "../dialogs/share.js";
import { find, inDialog, one } from "../dom.js";
import { keyOf } from "../keys.js";
import { notify } from "../notice.js";
import { whenOpened } from "../server.js";
import { stored } from "../storage.js";
import { tr } from "../translations.js";

const OWN_WORK = "program";
/** Characters that most chat apps pass whole. */
const SHORT_LINK = 2000;

/** A link's work is kept apart from her own, and so is what she changes in it. @returns {Promise<[Work, string]>} */
async function workToOpen() {
  const { hash } = location;
  if (isProgramLink(hash)) {
    try {
      const work = stored(hash) ?? (await workIn(hash));
      one("#from-link").hidden = false;
      return [work, hash];
    } catch (error) {
      showTrouble(messageOf(error));
    }
  } else remember({ m: one("#studio").dataset.code ?? "" });
  const files = [{ name: "main.py", text: STARTERS.example }];
  return [stored(OWN_WORK) ?? { files, arguments: "", stdin: "" }, OWN_WORK];
}

/** @type {(stage: Stage, address: string) => Promise<Bench | undefined>} */
async function setUpBench(stage, address) {
  const sandbox = new Sandbox(address, JSON.parse(one("#studio").dataset.largeFiles ?? ""));
  sandbox.addEventListener("change", () => showPython(sandbox));
  Object.assign(STARTERS, JSON.parse(one("#starters").textContent));
  const [work, key] = await workToOpen();
  // The editor's script stands before this one, so it has run by now.
  if (!customElements.get("code-editor")) {
    showTrouble(tr("The editor could not be loaded. Check the connection, and reload the page."));
    return undefined;
  }
  const desk = new Desk(work, key);
  const written = new WrittenMaze(desk, stage.maze);
  stage.follow(written);
  return { desk, written, pointer: new Pointer(desk, stage.panels), sandbox };
}

/** @param {Desk} [desk] */
function listenToProgramShare(desk) {
  const dialog = find("#share", HTMLDialogElement);
  one("[data-opens=share]").hidden = !desk;
  dialog.addEventListener("opened", async () => {
    offerLink("");
    // The editor's program is then out of sight, and is not the one that she means.
    const showsRecording = !one("#from-recording").hidden;
    one("#share-recording").hidden = !showsRecording;
    one("#share-program").hidden = showsRecording;
    if (showsRecording) return;
    try {
      const page = location.origin + location.pathname + languageQuery;
      const link = desk ? page + (await hashOf(desk.work)) : "";
      offerLink(link);
      one("#share-long").hidden = link.length <= SHORT_LINK;
    } catch (error) {
      dialog.close();
      notify(dialog, messageOf(error));
    }
  });
}

whenOpened(async () => {
  const stage = new Stage();
  const { sandbox } = one("#studio").dataset;
  const bench = sandbox ? await setUpBench(stage, sandbox) : undefined;
  const studio = new Studio(stage, bench);
  if (bench) listenToOffers(studio, bench);
  listenToFiles(studio);
  listenToCorrections(studio);
  listenToProgramShare(bench?.desk);
  listenToHelpKey();
  document.addEventListener("keydown", (event) => {
    if (keyOf(event) !== "Enter" || !(event.ctrlKey || event.metaKey) || inDialog()) return;
    event.preventDefault();
    studio.run();
  });
  // Links that differ only behind # load no new page.
  addEventListener("hashchange", ({ oldURL, newURL }) => {
    if ([oldURL, newURL].some((url) => isProgramLink(new URL(url).hash))) location.reload();
  });
});
