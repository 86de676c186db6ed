/** A replay that is saved as one file. Its run is in the page, and it asks no server for anything. */

import { Board } from "../board/board.js";
import { listenToHelpKey } from "../dialogs/dialogs.js";
import { on, one } from "../dom.js";
import { showVariables } from "../panels/variables.js";
import { Player } from "../player.js";
import { Replay } from "../replay/replay.js";
import { unpack } from "../replay/run.js";
import { store, stored } from "../storage.js";
import { Viewer } from "../viewer.js";

/** A reload keeps the moment and the choices, where the tab has storage. Each file has its own. */
const visitKey = `saved ${one("#run").dataset.fingerprint}`;
const choosers = [...document.querySelectorAll("input")].filter(({ name }) => name);

async function openSaved() {
  const { dataset } = one(".workspace");
  const { step, look, chosen } = stored(visitKey) ?? dataset;
  if (chosen) for (const [at, input] of choosers.entries()) input.checked = chosen[at];

  const viewer = new Viewer(new Board(one(".board")));
  viewer.listenToBoard();
  showVariables(viewer.panels);
  viewer.show();
  on(document, "change", ".options input", (input) => {
    viewer.switched(input.getAttribute("name") ?? "");
  });
  listenToHelpKey();

  const run = await unpack(one("#run").textContent);
  const player = new Player(new Replay(run), viewer.board, viewer.panels);
  viewer.open(player, { step: Number(step), look: Number(look) });
  addEventListener("pagehide", () => {
    const chosen = choosers.map((input) => input.checked);
    store(visitKey, { step: player.step, look: player.look, chosen });
  });
}

// A long run must not show this while it is being unpacked.
one("#cannot-run").hidden = true;
openSaved().catch((error) => {
  one("#cannot-run").hidden = false;
  throw error;
});
