/** Posts files through htmx. A request that is tried again carries the same ones. */

import { cancel } from "../server.js";

export class Upload {
  #fields = new FormData();
  #sent = 0;
  /** Whether files are being read or sent. */
  busy = false;

  /**
   * @param {HTMLElement} element It names the address in `data-posts`, and takes the answer.
   * @param {number} mostBytes
   */
  constructor(element, mostBytes) {
    this.element = element;
    this.mostBytes = mostBytes;
    element.addEventListener("htmx:config:request", (event) => {
      if (!(event instanceof CustomEvent)) return;
      for (const [name, value] of this.#fields) event.detail.ctx.request.body.set(name, value);
    });
  }

  /** Drop what is being read or sent, so that its answer never arrives. */
  stop() {
    this.#sent++;
    this.busy = false;
    cancel(this.element);
  }

  /**
   * @param {File[]} files
   * @param {Record<string, string>} values
   * @param {string} swap
   */
  async send(files, values, swap) {
    this.stop();
    this.busy = true;
    const [turn, fields] = [this.#sent, new FormData()];
    for (const [name, value] of Object.entries(values)) fields.set(name, value);
    for (const [number, file] of files.entries()) {
      // A folder or a deleted file would fail the whole request, so each is read here first.
      // One byte past the limit is enough for the server to say that a file is too large.
      const start = file.size > this.mostBytes ? file.slice(0, this.mostBytes + 1) : file;
      const bytes = await start.arrayBuffer().catch(() => null);
      if (turn !== this.#sent) return;
      if (bytes) fields.set(`file-${number}`, new Blob([bytes]));
    }
    this.#fields = fields;
    const { element } = this;
    await htmx.ajax("POST", element.dataset.posts ?? "", {
      source: element,
      target: element,
      swap,
    });
    if (turn === this.#sent) this.busy = false;
  }
}
