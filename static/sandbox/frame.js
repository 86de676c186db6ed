/**
 * The frame has no origin, and so nor has the worker that it starts. It hands the worker a port to
 * the page, and ends the worker when the page says so.
 */

const { scripts, setup } = JSON.parse(document.querySelector("#setup")?.textContent ?? "");
setup.pyodide = new URL(setup.pyodide, location.href).href;
/** @type {Worker | undefined} */
let worker;

addEventListener("message", ({ source, ports: [port] }) => {
  if (source !== parent) return;
  worker?.terminate();
  // A frame with no origin may start a worker only from a data: address.
  const script = `import ${JSON.stringify(new URL(`${scripts}worker.js`, location.href))}`;
  const started = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, {
    type: "module",
  });
  // Ours speaks only through the port, so any message here is a program's, and may be a flood.
  started.onmessage = started.onerror = () => {
    started.onmessage = started.onerror = null;
    started.terminate();
    if (started === worker) parent.postMessage("ended", "*");
  };
  started.postMessage(setup, [port]);
  worker = started;
});
