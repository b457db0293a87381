// Fetches the files that only "Run my code" needs, and keeps them for offline use.
// Their names hold their hashes, and their cache belongs to no one release, so an
// update fetches only those that have changed.

/** @typedef {keyof typeof release.onUse} Group */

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

/**
 * @param {OnUseFile} file
 * @param {(bytes: number) => void} received
 * @param {RequestCache} cache
 */
async function download({ path, bytes }, received, cache) {
  const response = await fetch(path, { cache });
  if (!response.ok || !response.body) throw new Error(`${path}: status ${response.status}`);
  // With an integrity to check, fetch would hold back every byte until the last, and show no progress.
  const meter = new TransformStream({
    transform(chunk, controller) {
      received(chunk.length);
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
 * @param {(bytes: number) => void} received
 */
async function fetchFile(file, received) {
  const kept = await (await openCache())?.match(file.path);
  if (kept) {
    received(file.bytes);
    return kept.blob();
  }
  const body = await download(file, received, "default")
    .catch(() => download(file, received, "reload")) // The browser's own cache may hold a part of it.
    .catch((cause) => Promise.reject(new Error("download", { cause })));
  await keepFile(file, body);
  return body;
}

/** @type {Partial<Record<Group, Promise<Record<string, Blob>>>>} */
const fetched = {};
const receivedBytes = { editor: 0, runner: 0, python: 0 };

/**
 * Returns a group's files by their names without hashes. If the download fails, the next call tries again.
 * @param {Group} group
 */
export function fetchGroup(group) {
  if (fetched[group]) return fetched[group];
  receivedBytes[group] = 0;
  const count = (/** @type {number} */ bytes) => {
    receivedBytes[group] += bytes;
  };
  const entries = Object.entries(onUse[group]).map(async ([name, file]) => [name, await fetchFile(file, count)]);
  fetched[group] = Promise.all(entries).then(Object.fromEntries);
  fetched[group].catch(() => delete fetched[group]);
  return fetched[group];
}

/**
 * Stores a group again, in case storage was full when it was fetched.
 * @param {Group} group
 */
export async function keepGroup(group) {
  const bodies = await fetchGroup(group);
  await Promise.all(Object.entries(onUse[group]).map(([name, file]) => keepFile(file, bodies[name])));
}

/**
 * Says how much of some groups has been downloaded, from 0 to 1.
 * @param {Group[]} groups
 */
export function progressOf(groups) {
  const total = groups.flatMap((group) => Object.values(onUse[group])).reduce((sum, file) => sum + file.bytes, 0);
  return Math.min(groups.reduce((sum, group) => sum + receivedBytes[group], 0) / total, 1);
}

/** @param {Group[]} groups */
export async function isKept(groups) {
  const cache = await openCache();
  const files = groups.flatMap((group) => Object.values(onUse[group]));
  const found = await Promise.all(files.map((file) => cache?.match(file.path)));
  return found.every(Boolean);
}
