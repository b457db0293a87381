// The one script of the sandbox's inner frame, which has no origin. It starts the
// worker that the app sends, and answers the app's watchdog for as long as it lives.

window.onmessage = ({ source, data: { script, setup }, ports: [requests, watchdog] }) => {
  if (source !== parent.parent) return;
  window.onmessage = null;
  // Pyodide refuses a classic worker, and Chromium a module worker from a blob in such a frame.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, { type: "module" });
  worker.postMessage(setup, [requests, ...Object.values(setup.files)]);
  worker.onerror = (event) => {
    event.preventDefault();
    watchdog.postMessage("error");
  };
  watchdog.onmessage = () => watchdog.postMessage("alive");
};
