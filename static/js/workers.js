// Starts the workers of Go's pool. Their WebAssembly is fetched when the first is wanted.

/** @type {Promise<WebAssembly.Module> | undefined} */
let program;
const died = '{"Died":true}';

/** A download that brings nothing for this many milliseconds has stalled. A slow one goes on. */
const stalledAfter = 8000;

/** @param {RequestCache} cache */
async function compile(cache) {
  const download = new AbortController();
  const giveUpLater = () => setTimeout(() => download.abort(), stalledAfter);
  let timer = giveUpLater();
  const watch = new TransformStream({
    transform(chunk, controller) {
      clearTimeout(timer);
      timer = giveUpLater();
      controller.enqueue(chunk);
    },
  });
  const response = await fetch(release.workerWasm, { cache, signal: download.signal });
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  return WebAssembly.compile(await new Response(response.body.pipeThrough(watch)).arrayBuffer());
}

/**
 * @param {WebAssembly.Module} module
 * @param {MessagePort} port
 * @param {() => void} onDeath
 * @returns {Promise<() => void>} what stops it
 */
async function onThread(module, port, onDeath) {
  const worker = new Worker(release.workerScript);
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
    setTimeout(reject, 15000);
    worker.postMessage(module, [port]);
  }).catch((error) => {
    worker.terminate();
    // If the script was cut short, this mends the browser's copy for the next time.
    fetch(release.workerScript, { cache: "reload" }).catch(() => {});
    throw new Error("the worker did not start", { cause: error });
  });
  worker.onmessage = worker.onerror = onDeath;
  return () => worker.terminate();
}

/**
 * @param {WebAssembly.Module} module
 * @param {MessagePort} port
 * @param {() => void} onDeath
 */
async function onThisPage(module, port, onDeath) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  Object.assign(globalThis, { nqueensPort: port });
  go.run(instance).finally(onDeath);
}

/** The browser's cache may hold a download that was cut short. If both tries fail, the next call starts again. */
function workerProgram() {
  program ??= compile("default")
    .catch(() => compile("reload"))
    .catch((error) => {
      program = undefined;
      throw error;
    });
  return program;
}

/**
 * @param {WebAssembly.Module} module
 * @param {boolean} onPage
 * @param {(message: string) => void} receive
 */
async function startWorker(module, onPage, receive) {
  const { port1, port2 } = new MessageChannel();
  let stopped = false;
  const deliver = (/** @type {string} */ message) => stopped || receive(message);
  const terminate = await (onPage ? onThisPage : onThread)(module, port2, () => deliver(died));
  port1.onmessage = ({ data }) => deliver(data);
  return {
    /**
     * @param {string} message
     * @param {BlobPart | null} attachment
     */
    post: (message, attachment) => port1.postMessage([message, attachment === null ? null : new Blob([attachment])]),
    stop() {
      stopped = true;
      port1.postMessage(['{"Kind":"quit"}']);
      terminate?.();
    },
  };
}

Object.assign(window.nqueens, { workerProgram, startWorker });
