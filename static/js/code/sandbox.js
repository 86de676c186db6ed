/**
 * The fenced Python that runs her program. The program can send anything that the worker can, so
 * no message is trusted: each is checked for its form, counted, and bounded in size.
 *
 * @typedef {object} Job
 * @property {{name: string, text: string}[]} files The program is the first.
 * @property {string[]} arguments
 * @property {string} stdin
 * @property {unknown} patch Other walls to try it on, or null.
 *
 * @typedef {"stopped" | "time" | "flood" | "ended"} Cut Why a run was cut short.
 * @typedef {{chunks: string[], cut?: Cut}} Recorded
 */

export const MOST_SECONDS = 30;
const [MOST_MESSAGES, MOST_CHARACTERS] = [100_000, 56 * 2 ** 20];
/** Pyodide says nothing of some failures to start. */
const START_SECONDS = 180;
/** A new Python takes seconds to start, so a run that is told to stop has this long to end. */
const GRACE_MS = 300;
/** These reach outside Python's memory, which is all that is put back after a run. */
const LEAVES_TRACES = /\b(import|from)\b.*\b(js|_?pyodide\w*|asyncio)\b/;

/** Sends "change" when its state or its progress does. */
export class Sandbox extends EventTarget {
  /** @type {"starting" | "ready" | "running" | "failed"} */
  state = "starting";
  /** The share of Python that has been downloaded. */
  fetched = 0;
  #frame = document.createElement("iframe");
  /** @type {MessagePort | undefined} */
  #port;
  #timer = 0;
  #sizes;
  /** @type {Record<string, ArrayBuffer> | undefined} */
  #files;
  /** @type {(message: any) => void} */
  #hear = () => {};

  /**
   * @param {string} address The frame's.
   * @param {Record<string, number>} sizes Pyodide's large files, by address.
   */
  constructor(address, sizes) {
    super();
    this.#sizes = sizes;
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    Object.assign(frame, { src: address, hidden: true, title: "Python" });
    frame.addEventListener("load", () => this.#startWorker());
    addEventListener("message", ({ source }) => {
      if (source === frame.contentWindow) this.#hear({ ended: true });
    });
    this.#open();
  }

  async #open() {
    this.#become("starting");
    try {
      this.#files ??= await this.#download();
      document.body.append(this.#frame);
    } catch {
      this.#become("failed");
    }
  }

  async #download() {
    const total = Object.values(this.#sizes).reduce((sum, size) => sum + size);
    let bytes = 0;
    /** @type {TransformerTransformCallback<Uint8Array, Uint8Array>} */
    const transform = (piece, stream) => {
      bytes += piece.length;
      this.fetched = bytes / total;
      this.dispatchEvent(new Event("change"));
      stream.enqueue(piece);
    };
    const files = Object.keys(this.#sizes).map(async (address) => {
      const { ok, body } = await fetch(address);
      if (!ok || !body) throw new Error(`${address} was refused.`);
      const counted = body.pipeThrough(new TransformStream({ transform }));
      // Not a Blob: WebKit never gives one's bytes to a worker that has no origin.
      return [address, await new Response(counted).arrayBuffer()];
    });
    return Object.fromEntries(await Promise.all(files));
  }

  /** Run a job, once Python is ready. @type {(job: Job, stop: AbortSignal, onBegin?: () => void) => Promise<Recorded>} */
  async record(job, stop, onBegin) {
    if (this.state === "failed") this.#open();
    while (["starting", "running"].includes(this.state) && !stop.aborted) {
      await new Promise((wake) => {
        this.addEventListener("change", wake, { once: true });
        stop.addEventListener("abort", wake, { once: true });
      });
    }
    if (stop.aborted) return { chunks: [], cut: "stopped" };
    if (this.state !== "ready") return { chunks: [], cut: "ended" };
    onBegin?.();
    return new Promise((resolve) => this.#run(job, stop, resolve));
  }

  /** @type {(job: Job, stop: AbortSignal, done: (recorded: Recorded) => void) => void} */
  #run(job, stop, done) {
    /** @type {string[]} */
    const chunks = [];
    let characters = 0;
    const onStop = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(finish, GRACE_MS, "stopped");
    };
    /** @param {Cut} [cut] */
    const finish = (cut) => {
      stop.removeEventListener("abort", onStop);
      if (cut || job.files.some(({ text }) => LEAVES_TRACES.test(text))) this.#startWorker();
      else this.#rest();
      done({ chunks, cut });
    };
    this.#hear = (message) => {
      if (typeof message !== "string") return finish(message?.ready === true ? undefined : "ended");
      characters += message.length;
      if (characters > MOST_CHARACTERS || chunks.length === MOST_MESSAGES) finish("flood");
      else chunks.push(message);
    };
    stop.addEventListener("abort", onStop);
    this.#become("running");
    this.#timer = setTimeout(finish, MOST_SECONDS * 1000, "time");
    this.#port?.postMessage(job);
  }

  /** The frame ends the old worker, and closing its port drops what it has already sent. */
  #startWorker() {
    const { port1, port2 } = new MessageChannel();
    this.#port?.close();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#port === port1 && this.#hear(data);
    this.#frame.contentWindow?.postMessage("start", "*", [port2]);
    port1.postMessage(this.#files);
    this.#hear = (message) => (message?.ready === true ? this.#rest() : this.#become("failed"));
    this.#become("starting");
    this.#timer = setTimeout(() => this.#become("failed"), START_SECONDS * 1000);
  }

  /** A worker with no job has nothing to say. If it speaks, a program is still at work in it. */
  #rest() {
    this.#hear = () => this.#startWorker();
    this.#become("ready");
  }

  /** @param {Sandbox["state"]} state */
  #become(state) {
    clearTimeout(this.#timer);
    if (state === "failed") this.#hear = () => {};
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
