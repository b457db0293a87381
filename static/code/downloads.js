// Fetches the files that only "Run my code" needs, and keeps them for offline use.
// Their names hold their hashes, and their cache belongs to no one release, so an
// update fetches only those that have changed.

const { onUse } = window.nqueens;
const cacheName = `nqueens ${new URL(".", location.href).pathname} on-use`;

/** A widget stores nothing, unless it is part of the app's own site. Storage may also be blocked. */
async function openCache() {
  try {
    const mayStore = !("widget" in document.documentElement.dataset) || navigator.serviceWorker.controller;
    return mayStore ? await caches.open(cacheName) : undefined;
  } catch {
    return undefined;
  }
}

/** The files that this page has whole, by path. They serve it even if storage is blocked or full. @type {Map<string, Blob>} */
const held = new Map();
/** How many bytes of each of the others have arrived. @type {Map<string, number>} */
const arrived = new Map();

/**
 * @param {OnUseFile} file
 * @param {RequestInit} options
 */
async function download({ path, bytes }, options) {
  let received = 0;
  const response = await fetch(path, options);
  if (!response.ok || !response.body) throw new Error(`${path}: status ${response.status}`);
  // With an integrity to check, fetch would hold back every byte until the last, and show no progress.
  const meter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      arrived.set(path, received);
      controller.enqueue(chunk);
    },
  });
  const body = await new Response(response.body.pipeThrough(meter)).blob();
  if (body.size !== bytes) throw new Error(`${path} has ${body.size} bytes, not ${bytes}`);
  return body;
}

/**
 * A full disk is no error here: the file still works online, and the service
 * worker tells the page that it is not stored.
 * @param {OnUseFile} file
 * @param {Blob} body
 */
async function keepFile({ path }, body) {
  const cache = await openCache();
  if (!cache || (await cache.match(path))) return;
  const headers = { "Content-Type": path.endsWith(".js") ? "text/javascript" : "application/octet-stream" };
  await cache.put(path, new Response(body, { headers })).catch(() => {});
  dispatchEvent(new Event("nqueens-stored"));
}

/**
 * @param {OnUseFile} file
 * @param {AbortSignal} [signal]
 */
async function fetchFile(file, signal) {
  if (held.has(file.path)) return;
  const kept = await (await openCache())?.match(file.path);
  const body = await (kept?.blob() ??
    download(file, { signal })
      .catch(() => download(file, { signal, cache: "reload" })) // The browser's own cache may hold a part of it.
      .catch((cause) => Promise.reject(new Error("download", { cause })))
      .finally(() => arrived.delete(file.path)));
  held.set(file.path, body);
  await keepFile(file, body);
}

/** The latest turn at fetching each file, by path. @type {Map<string, Promise<void>>} */
const turns = new Map();

/**
 * Two who want one file take turns, so that it is fetched once, and one who cancels does not stop the other.
 * @param {OnUseFile} file
 * @param {AbortSignal} [signal]
 */
function takeTurn(file, signal) {
  const fetchIt = () => fetchFile(file, signal);
  const turn = turns.get(file.path)?.then(fetchIt, fetchIt) ?? fetchIt();
  turns.set(file.path, turn);
  return turn;
}

/** @param {string[]} groups */
const filesOf = (groups) => groups.flatMap((group) => Object.values(onUse[group]));

/**
 * Fetches some groups, one file after another, so that a download that is interrupted loses only its last file.
 * @param {string[]} groups
 * @param {AbortSignal} [signal] ends the transfer
 * @param {(fraction: number) => void} [tell] hears of the progress, if anything has to be downloaded
 */
export async function fetchGroups(groups, signal, tell) {
  const files = filesOf(groups);
  const sum = (/** @type {(file: OnUseFile) => number} */ bytesOf) => files.reduce((all, file) => all + bytesOf(file), 0);
  const share = () => sum(({ path }) => held.get(path)?.size ?? arrived.get(path) ?? 0) / sum(({ bytes }) => bytes);
  const report = tell && !(await isAtHand(groups)) ? () => tell(share()) : undefined;
  report?.();
  const meter = report && setInterval(report, 250);
  try {
    for (const file of files) await takeTurn(file, signal);
  } finally {
    clearInterval(meter);
  }
}

/**
 * Returns the files of a group that has been fetched, by their names without hashes.
 * @param {string} group
 */
export function filesIn(group) {
  const entries = Object.entries(onUse[group]).map(([name, { path }]) => [name, held.get(path)]);
  return /** @type {Record<string, Blob>} */ (Object.fromEntries(entries));
}

/**
 * Stores groups that have been fetched again, in case storage was full at that time.
 * @param {string[]} groups
 */
export async function keepGroups(groups) {
  await Promise.all(filesOf(groups).map((file) => keepFile(file, /** @type {Blob} */ (held.get(file.path)))));
}

/**
 * Reports whether some groups can be had without a download.
 * @param {string[]} groups
 */
export async function isAtHand(groups) {
  const cache = await openCache();
  const found = await Promise.all(filesOf(groups).map(({ path }) => held.has(path) || cache?.match(path)));
  return found.every(Boolean);
}
