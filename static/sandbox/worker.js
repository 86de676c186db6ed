/**
 * Python, in a worker. It takes Pyodide's files, then one job at a time, and sends back its recording.
 * A text is a piece of the recording. Any other message is news of the worker itself.
 *
 * @typedef {object} Setup
 * @property {string} pyodide The address of its folder.
 * @property {Record<string, string>} modules The recorder's source files, by path.
 */

const LIBRARY = "/mazetrace";

self.onmessage = ({ data, ports: [page] }) => {
  self.onmessage = null;
  start(data, page).catch(() => page.postMessage({ ended: true }));
};

/** @type {(setup: Setup, page: MessagePort) => Promise<void>} */
async function start(setup, page) {
  /** @type {MessageEvent<Record<string, ArrayBuffer>>} */
  const { data: files } = await new Promise((take) => {
    page.onmessage = take;
  });
  // A worker with no origin gets no cache, so the page fetches the large files for it.
  const plainFetch = fetch;
  // The compiler insists on this type, and the readers of the other files do not look.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files[new URL(String(url)).pathname], { headers });
  const { loadPyodide } = await import(`${setup.pyodide}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: setup.pyodide, stdout() {}, stderr() {} });
  self.fetch = plainFetch;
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
      // Not after a run: a callback that the program left would then run on memory it never knew.
      python._module.HEAPU8.set(untouched);
      run(JSON.stringify(data));
      page.postMessage({ ready: true });
    } catch {
      page.postMessage({ ended: true });
    }
  };
  page.postMessage({ ready: true });
}
