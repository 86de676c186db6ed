/**
 * The buttons under the findings, which offer what to do next.
 * @import {Bench, Studio} from "./studio.js"
 */

import { announce, on, one } from "../dom.js";
import { onPhone } from "../panels/panes.js";
import { huntFor } from "./hunt.js";
import { showPart, showRemark } from "./report.js";
import { messageOf } from "./requests.js";

/** @type {(studio: Studio, bench: Bench) => void} */
export function listenToOffers(studio, { desk, written, pointer, sandbox }) {
  const { stage } = studio;

  /** @type {(stop: AbortSignal, replaced: AbortSignal) => Promise<void>} */
  async function hunt(stop, replaced) {
    const { shown } = studio;
    if (!shown?.job) return;
    // Her literal may be only a part of the maze that she searches, or some other maze.
    const searched = stage.player?.replay.run.maze ?? written.maze;
    const isLiteral = written.canDraw && String(written.maze.walls) === String(searched.walls);
    const found = await huntFor({ ...shown, job: shown.job }, sandbox, stop, replaced).catch(
      messageOf,
    );
    replaced.throwIfAborted();
    if (typeof found === "string") {
      showPart("studied");
      showRemark(found);
      return announce(found);
    }
    await studio.replay(found);
    one(isLiteral ? "#studied [data-copy-map]" : "[data-does=adopt-maze]").hidden = true;
  }

  /** @type {Record<string, () => void>} */
  const offers = {
    hunt: () => studio.perform(hunt),
    "adopt-maze": () => {
      written.write({ ...written.maze, walls: stage.maze.walls });
      one("#run-it").focus({ preventScroll: true });
      studio.run();
    },
    "show-fault": () => {
      stage.panels.panes.choose("code");
      pointer.goTo(studio.shown?.facts.fault?.[0] ?? 0);
    },
    "ask-inputs": () => {
      stage.panels.panes.choose("code");
      desk.askForInputs();
      one("[name=arguments]").focus();
    },
  };
  // Where the page scrolls, the sentence belongs in view with the board.
  on(document, "click", "[data-goes-to]", () =>
    one(onPhone.matches ? "#studio" : ".stage").scrollIntoView(),
  );
  on(one("#studied"), "click", "[data-does]", ({ dataset }) => offers[dataset.does ?? ""]());
}
