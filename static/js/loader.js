// Downloads and starts the page's WebAssembly, and says so if that fails.

const root = document.documentElement;

/** Whether this frame belongs to an <n-queens> element. */
const inElement = window.name.startsWith("n-queens");

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * go-app scans localStorage. It dies where that is blocked, and deletes other
 * apps' entries where it is not. So it gets an empty stand-in, and the real one
 * is kept for our own keys.
 * @returns {Storage | null}
 */
function hideStorage() {
  let real = null;
  try {
    real = localStorage;
  } catch {
    // Blocked: nothing is remembered.
  }
  Object.defineProperty(window, "localStorage", { value: {} });
  return real;
}

/**
 * Reports to embed.js, if that made this frame.
 * @param {object} report
 */
function tell(report) {
  if (inElement) parent.postMessage(report, "*");
}

/** @param {string} problem */
async function fail(problem) {
  tell({ nqueens: "failed" });
  await parsed;
  root.dataset.state = "failed";
  document.querySelector(".app")?.setAttribute("inert", "");
  const box = /** @type {HTMLElement} */ (document.getElementById("loader"));
  const [message, progress, reload] = /** @type {HTMLCollectionOf<HTMLElement>} */ (box.children);
  box.role = "alert";
  box.hidden = reload.hidden = false;
  progress.hidden = true;
  message.textContent = problem;
  reload.onclick = () => location.reload();
}

/**
 * Waits for the page, since the download can start before the progress bar is parsed.
 * @param {number} fraction
 */
async function showProgress(fraction) {
  tell({ nqueens: "progress", fraction });
  await parsed;
  /** @type {HTMLProgressElement} */ (document.querySelector("#loader progress")).value = fraction;
}

/** Counts against the known size, since Content-Length is that of the compressed file. */
function progressMeter() {
  let received = 0;
  let shown = 0;
  return new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      // Painting at every chunk would hold up the download on a slow device.
      const tenths = Math.round((10 * received) / release.wasmBytes);
      if (tenths > shown) showProgress(tenths / 10);
      shown = tenths;
      controller.enqueue(chunk);
    },
    flush() {
      if (received !== release.wasmBytes) throw new Error(`${received} bytes of ${release.wasmBytes} came`);
    },
  });
}

/** @param {RequestCache} cache */
async function download(cache) {
  const response = await fetch(release.wasm, { cache });
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  return response.body.pipeThrough(progressMeter());
}

/**
 * The figures of a page share one download, even where the browser will not cache
 * it. embed.js says in the frame's name when another figure has it.
 * @param {RequestCache} cache
 * @returns {Promise<ReadableStream>}
 */
async function borrowOrDownload(cache) {
  const figures = new BroadcastChannel(new URL(release.wasm, location.href).href);
  /** @type {Blob | undefined} */
  const lent = await new Promise((resolve) => {
    if (!window.name.endsWith("follower")) return resolve(undefined);
    figures.onmessage = ({ data }) => data instanceof Blob && resolve(data);
    figures.postMessage("wanted");
    setTimeout(resolve, 3000);
  });
  const blob = lent ?? (await new Response(await download(cache)).blob());
  figures.onmessage = ({ data }) => data === "wanted" && figures.postMessage(blob);
  return blob.stream();
}

/**
 * @param {Go} go
 * @param {RequestCache} cache
 */
async function instantiate(go, cache) {
  // Streaming needs this content type, which many hosts do not send.
  const typed = new Response(await (inElement ? borrowOrDownload(cache) : download(cache)), {
    headers: { "Content-Type": "application/wasm" },
  });
  return (await WebAssembly.instantiateStreaming(typed, go.importObject)).instance;
}

/** The service worker keeps a release's files for as long as a page holds this lock. */
function holdRelease() {
  const name = `nqueens ${new URL(".", location.href).pathname} ${root.dataset.release}`;
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

async function start() {
  tell({ nqueens: "loading" });
  const glue = { storage: hideStorage(), tell };
  holdRelease();
  addEventListener("beforeinstallprompt", (installOffer) => Object.assign(glue, { installOffer }));
  Object.assign(window, { nqueens: glue, goappGetenv: () => "" });
  if (typeof WebAssembly !== "object") {
    return fail("This browser has no WebAssembly, or has it turned off. The solver needs it.");
  }
  const go = new Go();
  let instance;
  try {
    // The browser's cache may hold a download that was cut short.
    instance = await instantiate(go, "default").catch(() => instantiate(go, "reload"));
  } catch {
    return fail("The solver could not be loaded. Check your connection.");
  }
  await parsed;
  const mayStart = await window.nqueensMayStart;
  if (mayStart === false) return;
  // The program never returns, except by a panic.
  await go.run(instance).catch(console.error);
  return fail("The app has crashed. Reloading keeps your place.");
}

start();
