/**
 * Python, in a worker. It takes one job at a time, and sends back its recording.
 * A text is a piece of the recording. Any other message is news of the worker itself.
 *
 * @typedef {object} Setup
 * @property {string} pyodide The address of its folder.
 * @property {number} bytes How much it fetches from there.
 * @property {Record<string, string>} modules The recorder's source files, by path.
 */

const LIBRARY = "/mazetrace";

self.onmessage = ({ data, ports: [page] }) => {
  self.onmessage = null;
  start(data, page).catch(() => page.postMessage({ ended: true }));
};

/** @type {(setup: Setup, page: MessagePort) => Promise<void>} */
async function start(setup, page) {
  reportDownloads(setup.bytes, page);
  const { loadPyodide } = await import(`${setup.pyodide}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: setup.pyodide, stdout() {}, stderr() {} });
  for (const [path, text] of Object.entries(setup.modules)) {
    python.FS.mkdirTree(`${LIBRARY}/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`${LIBRARY}/${path}`, text);
  }
  const prepare = python.runPython(`
    import sys
    sys.path.append("${LIBRARY}")
    from webapp.programs.sandboxed import prepare
    prepare`);
  const run = prepare((/** @type {string} */ chunk) => page.postMessage(chunk));

  // All that Python knows is in this memory. Putting it back undoes whatever a program did to
  // the modules, in a hundredth of the time that a new Python takes to start.
  const untouched = python._module.HEAPU8.slice();
  page.onmessage = ({ data }) => {
    try {
      run(JSON.stringify(data));
      page.postMessage({ ready: true });
      python._module.HEAPU8.set(untouched);
    } catch {
      page.postMessage({ ended: true });
    }
  };
  page.postMessage({ ready: true });
}

/** Pyodide tells neither how far its downloads are, nor that one failed. @type {(bytes: number, page: MessagePort) => void} */
function reportDownloads(bytes, page) {
  const plainFetch = fetch;
  let fetched = 0;
  /** @param {Promise<Response>} coming */
  const watch = async (coming) => {
    const { ok, body } = (await coming).clone();
    if (!ok || !body) throw new Error("It was refused.");
    const reader = body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      fetched += part.value.length;
      page.postMessage({ fetched: fetched / bytes });
    }
    if (fetched >= bytes) self.fetch = plainFetch;
  };
  self.fetch = (address, options) => {
    const coming = plainFetch(address, options);
    watch(coming).catch(() => page.postMessage({ ended: true }));
    return coming;
  };
}
