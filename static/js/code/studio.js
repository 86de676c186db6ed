/**
 * Running her program and showing what came of it: sandbox → recording → server → replay.
 * @import {Corrections} from "./corrections.js"
 * @import {Desk} from "./desk.js"
 * @import {Pointer} from "./pointer.js"
 * @import {Cut, Job, Sandbox} from "./sandbox.js"
 * @import {Stage} from "./stage.js"
 * @import {WrittenMaze} from "./written.js"
 *
 * @typedef {object} Facts What the page needs to know of a study, besides its run.
 * @property {number} opens_at
 * @property {[name: string, lines: number][]} files
 * @property {string} how
 * @property {[line: number, message: string] | null} fault
 * @property {boolean} plays
 * @property {Record<string, string>} roles
 *
 * @typedef {object} Take One recording.
 * @property {Blob} recording Compressed.
 * @property {Corrections} corrections
 * @property {Job} [job] What made it. A dropped one has none.
 * @property {string} [hunt] The hunt that found its maze, if that is not her own.
 *
 * @typedef {{desk: Desk, written: WrittenMaze, pointer: Pointer, sandbox: Sandbox}} Bench What needs Pyodide and the editor.
 */

import { all, announce, one } from "../dom.js";
import { onPhone } from "../panels/panes.js";
import { unpack } from "../replay/run.js";
import { tr } from "../translations.js";
import { NO_PYTHON, showBusy, showPart, showRemark, showTrouble } from "./report.js";
import { ask, compressed, messageOf, Refusal } from "./requests.js";
import { MOST_SECONDS } from "./sandbox.js";

const LARGEST_RECORDING = 64 * 2 ** 20;
/** @type {Record<Cut, string>} */
const CUT_SHORT = {
  stopped: "",
  time: tr("It was stopped after {number} seconds.", { number: MOST_SECONDS }),
  flood: tr("It was stopped, because it sent the page too much."),
  ended: tr(
    "Python itself stopped, perhaps for want of memory, or because a recursion went too deep for the browser. The command mazetrace run has more room.",
  ),
};

export class Studio {
  /** @type {(Take & {facts: Facts}) | undefined} The one that is shown. */
  shown;
  /** @type {Corrections} Those of an earlier program, which she may want again. */
  #setAside = {};
  /** Aborted when another task takes the place of this one. */
  #task = new AbortController();
  #stop = new AbortController();

  /** @param {Stage} stage @param {Bench} [bench] */
  constructor(stage, bench) {
    this.stage = stage;
    this.bench = bench;
    // A second click would give up the replay of what the first one stopped.
    one("#stop-it").addEventListener("click", ({ detail }) => detail > 1 || this.#stop.abort());
    one("#from-recording button").addEventListener("click", () => this.explain("welcome"));
    one("#set-aside button").addEventListener("click", () =>
      this.restudy(this.#setAside).catch((error) => showRemark(messageOf(error))),
    );
    if (bench) this.#listenToBench(bench);
  }

  get corrections() {
    return this.shown?.corrections ?? {};
  }

  /** Whether the work on the desk is still what made the recording. */
  get isCurrent() {
    return !!this.bench && this.#cameOf(this.bench.desk.job);
  }

  /** @param {Job} job */
  #cameOf(job) {
    return JSON.stringify(this.shown?.job) === JSON.stringify(job);
  }

  /**
   * Do something that ends in a report, in place of whatever was going on.
   * @param {(stop: AbortSignal, replaced: AbortSignal) => Promise<void>} task
   */
  async perform(task) {
    this.#cancel();
    const replaced = this.#task.signal;
    try {
      await task(this.#stop.signal, replaced);
    } catch (error) {
      if (!replaced.aborted) showTrouble(messageOf(error));
    }
  }

  #cancel() {
    this.#task.abort();
    this.#stop.abort();
    [this.#task, this.#stop] = [new AbortController(), new AbortController()];
    this.stage.timeline.pause();
  }

  run() {
    const { bench } = this;
    if (!bench) return;
    this.perform(async (stop, replaced) => {
      const { desk, written, sandbox } = bench;
      showBusy(sandbox.state === "ready" ? tr("Running…") : tr("Waiting for Python…"));
      one("#report").scrollIntoView({ block: "nearest" });
      await written.writing;
      const { job } = desk;
      const { chunks, cut } = await sandbox.record(job, stop, () => showBusy(tr("Running…")));
      await written.reading;
      replaced.throwIfAborted();
      if (written.seen && written.seen.language !== "python") {
        return this.explain(written.seen.language);
      }
      if (!chunks.some((chunk) => chunk.includes('["file"'))) {
        throw new Refusal(cut === "stopped" ? tr("Stopped before your program began.") : NO_PYTHON);
      }
      // What she said of one program may be false of the next.
      const corrections = this.#cameOf(job) ? this.corrections : {};
      await this.replay({ recording: await compressed(chunks, "gzip"), corrections, job });
      if (cut && this.shown?.facts.how === "stopped") showRemark(CUT_SHORT[cut]);
    });
  }

  /** @param {File} file */
  openRecording(file) {
    return this.perform(async () => {
      if (file.size > LARGEST_RECORDING) {
        throw new Refusal(tr("This recording is larger than any that Mazetrace can replay."));
      }
      await this.replay({ recording: await compressed([file], "gzip"), corrections: {} });
      one("#from-recording b").textContent = file.name;
    });
  }

  /** Study a recording and show it. Stop gives up the wait. @param {Take} take */
  async replay(take) {
    this.#stop = new AbortController();
    showBusy(tr("Reading the run…"));
    const earlier = this.corrections;
    await this.#study(take, this.#stop.signal);
    const wereDropped = take.corrections !== earlier && Object.keys(earlier).length > 0;
    this.#setAside = earlier;
    one("#set-aside").hidden = !(wereDropped && take.job);
    showRemark("");
    // Where the page scrolls, the board comes into view under the findings, or else the error does.
    const { player, panels } = this.stage;
    panels.panes.choose(player ? "maze" : "code");
    one(onPhone.matches ? "#studio" : player ? "#report" : "#desk").scrollIntoView();
  }

  /** Study the same recording again. Throws a Refusal if a correction does not fit. @param {Corrections} corrections */
  async restudy(corrections) {
    this.#cancel();
    one("#set-aside").hidden = true;
    if (this.shown) await this.#study({ ...this.shown, corrections }, this.#task.signal);
  }

  /** Put the run away, and show a part of the report that needs none. @param {string} part */
  explain(part) {
    this.#cancel();
    this.shown = undefined;
    this.#showWhetherCurrent();
    this.#showListing(false);
    this.stage.clear();
    showPart(part);
    if (part !== "welcome") announce(one(`[data-part=${part}]`).textContent);
  }

  /** @type {(take: Take, signal: AbortSignal) => Promise<void>} */
  async #study(take, signal) {
    const { stage, bench } = this;
    const { recording, job, hunt = "" } = take;
    const fields = { recording, hunt, corrections: JSON.stringify(take.corrections) };
    const answer = new DOMParser().parseFromString(
      await ask("studied", fields, signal),
      "text/html",
    );
    const run = await unpack(one("#run", answer).textContent);
    if (signal.aborted) throw new Refusal(tr("Stopped."));
    /** @type {Facts} */
    const facts = JSON.parse(one("#facts", answer).textContent);
    this.shown = { ...take, facts };

    stage.setPlayer(undefined);
    this.#showListing(!job);
    for (const template of answer.querySelectorAll("template")) stage.panels.adopt(template);
    showPart("studied");
    stage.elsewhere = !job || !!hunt;
    this.#showWhetherCurrent();
    // A program that never began has no steps, and its maze is still as it is written.
    if (job && facts.how === "syntax") stage.clear();
    else stage.begin(run, facts.opens_at, facts.plays);
    this.#showWhetherCurrent();
    announce(one("#studied .findings").textContent);
    if (!bench || !this.isCurrent) return;
    if (!hunt) bench.written.learn(facts.roles);
    if (facts.how === "input") bench.desk.askForInputs();
    bench.pointer.markFault(facts.fault ?? [0, ""]);
  }

  /** A dropped recording has a program of its own, which is listed where the editor was. @param {boolean} listed */
  #showListing(listed) {
    one("#studio").classList.toggle("listed", listed);
    one("#from-recording").hidden = !listed;
  }

  #showWhetherCurrent() {
    const { shown, isCurrent, stage } = this;
    this.bench?.pointer.follow(shown && isCurrent ? shown.facts.files : []);
    one("#changed").hidden = !shown?.job || isCurrent;
    one("#studied").classList.toggle("earlier", !one("#changed").hidden);
    for (const button of all("#studied [data-goes-to]")) button.hidden = !stage.player;
    for (const part of all("#studied [data-while-current]")) part.hidden = !isCurrent;
  }

  /** @param {Bench} bench */
  #listenToBench({ desk, written }) {
    const { timeline } = this.stage;
    desk.editor.addEventListener("pointerdown", () => timeline.pause());
    desk.addEventListener("edit", () => {
      if (this.shown && !this.shown.job) this.explain("welcome");
      this.#showWhetherCurrent();
      timeline.pause();
    });
    let language = "python";
    written.addEventListener("read", () => {
      const before = language;
      language = written.seen?.language ?? before;
      if (language !== before) this.explain(language === "python" ? "welcome" : language);
      this.#showWhetherCurrent();
    });
    one("#run-it").addEventListener("click", () => this.run());
  }
}
