// Serves one release from a cache of its own, so that the app works offline and
// files of two releases never meet in one page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);

// Other apps, and other copies of this one, may share the origin. A space cannot occur in a path, so it ends one.
const cachePrefix = `nqueens ${scope.pathname} `;
const cacheName = cachePrefix + release.version;

// The page puts the files of "Run my code" here as it uses them. They outlast a release.
const onUseCacheName = `${cachePrefix}on-use`;
const onUsePaths = Object.keys(release.onUse).flatMap(pathsIn);

/** The recorders that this copy has, each with those of its languages that the copy runs. */
const recorders = Object.entries(release.recorders)
  .map(([group, { languages }]) => ({ group, languages: languages.filter((name) => release.runs.split(" ").includes(name)) }))
  .filter(({ languages }) => languages.length > 0);
const sharedGroups = recorders.length > 0 ? ["editor", "diagnoser"] : [];

/** @param {string} group */
function pathsIn(group) {
  return Object.values(release.onUse[group]).map((file) => file.path);
}

/**
 * Fetches a file of this release, and fails if the host has another one.
 * @param {string} path
 * @param {string} address where to ask for it
 * @param {RequestCache} cache
 */
async function fetchChecked(path, address, cache) {
  const response = await fetch(address, { cache, integrity: release.files[path] });
  const body = await response.blob();
  // A page is checked by its text and not by a hash, since many hosts add to pages.
  const text = release.files[path] ? undefined : await body.text();
  const isWhole = text === undefined || (text.includes(release.version) && text.includes("</html>"));
  if (!response.ok || !isWhole) throw new Error(`${path} is not of release ${release.version}`);
  // A new response forgets any redirect, which a navigation would refuse.
  return new Response(body, { headers: response.headers });
}

/**
 * The second try bypasses the browser's cache, which may hold a file that was cut short. It asks
 * for a page without .html, the only name that some hosts serve.
 * @param {string} path
 */
async function download(path) {
  try {
    return await fetchChecked(path, path, path.startsWith("assets/") ? "default" : "reload");
  } catch {
    return fetchChecked(path, `./${path.replace(/(index)?\.html$/, "")}`, "reload");
  }
}

/**
 * Stores what a cache lacks, but nothing until all of that has arrived.
 * @param {string} name the cache's
 * @param {string[]} paths
 */
async function store(name, paths) {
  const kept = await Promise.all(paths.map((path) => caches.match(path, { cacheName: name, ignoreVary: true })));
  const missing = paths.filter((_, i) => !kept[i]);
  if (missing.length === 0) return;
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(name);
  const results = await Promise.allSettled(missing.map((path, i) => cache.put(path, responses[i])));
  if (results.every(({ status }) => status === "fulfilled")) return;
  // Storage is full. The files that did fit are useless without the rest, so they give their room back.
  await Promise.all(missing.map((path) => cache.delete(path, { ignoreVary: true })));
  throw new Error(`${name} could not be stored`);
}

async function ourCacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

async function keptOnUsePaths() {
  const requests = (await caches.has(onUseCacheName)) ? await (await caches.open(onUseCacheName)).keys() : [];
  return requests.map((request) => request.url.slice(scope.href.length));
}

/**
 * Whatever part of "Run my code" worked offline before an update must work after it. A group that lacks
 * a large file did not work, and its download may have been cancelled, so it is not fetched unasked.
 */
async function updateOnUseFiles() {
  const large = 1e6;
  const withoutHash = (/** @type {string} */ path) => path.replace(/\.[0-9a-f]{12}\./, ".");
  const kept = (await keptOnUsePaths()).map(withoutHash);
  const wasKept = (/** @type {OnUseFile} */ file) => kept.includes(withoutHash(file.path));
  const used = [...sharedGroups, ...recorders.map(({ group }) => group)].filter((group) => {
    const files = Object.values(release.onUse[group]);
    return files.some(wasKept) && files.every((file) => wasKept(file) || file.bytes < large);
  });
  await store(onUseCacheName, used.flatMap(pathsIn));
}

function storeRelease() {
  const paths = Object.keys(release.files).filter((path) => !onUsePaths.includes(path));
  return store(cacheName, paths);
}

/**
 * The site's address without its last slash is outside our scope, so we cannot answer for it.
 * But a browser keeps the host's permanent redirect from there once it has seen it, and follows that offline.
 */
async function learnRedirect() {
  if (scope.pathname !== "/") await fetch(scope.href.slice(0, -1), { redirect: "manual", signal: AbortSignal.timeout(3000) });
}

/** Deletes the releases that no open page runs. Each page holds a lock named after its own. */
async function tidy() {
  const names = await ourCacheNames();
  const { held = [] } = await navigator.locks.query();
  if (worker.registration.installing || worker.registration.waiting) return;
  const earlier = names.filter((name) => name !== cacheName && name !== onUseCacheName);
  const unused = earlier.filter((name) => !held.some((lock) => lock.name === name));
  for (const name of unused) await caches.delete(name);
  if (unused.length < earlier.length) return;
  for (const path of await keptOnUsePaths()) {
    if (!onUsePaths.includes(path)) await (await caches.open(onUseCacheName)).delete(path);
  }
}

/**
 * A hashed file may be in any of our caches: a page of an earlier release still asks for its own.
 * @param {string} path
 * @param {Request} request
 */
async function respond(path, request) {
  const names = path.startsWith("assets/") ? await ourCacheNames() : [cacheName];
  for (const name of names) {
    const response = await caches.match(path, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

/**
 * Refills the cache if anything has emptied it. Tells the page whether the files that all languages need are
 * stored, and which languages do not work offline, in a list for each recorder. It sends false if the app itself does not.
 * @param {MessagePort | undefined} page
 */
async function checkStored(page) {
  try {
    await tidy();
    await storeRelease();
    const kept = await keptOnUsePaths();
    const isKept = (/** @type {string} */ group) => pathsIn(group).every((path) => kept.includes(path));
    const editor = sharedGroups.every(isKept);
    const missing = recorders.filter(({ group }) => !editor || !isKept(group));
    page?.postMessage({ editor, missing: missing.map(({ languages }) => languages) });
  } catch {
    page?.postMessage(false);
  }
}

worker.addEventListener("install", (event) => {
  event.waitUntil(updateOnUseFiles().then(storeRelease));
  event.waitUntil(learnRedirect().catch(() => {}));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data === "started") event.waitUntil(checkStored(event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== scope.origin || !pathname.startsWith(scope.pathname)) return;
  const path = pathname.slice(scope.pathname.length) || "index.html";
  // The page has looked in the cache before it fetches these. Its Cancel is sure to end only a request that is its own.
  if (event.request.destination === "" && onUsePaths.includes(path)) return;
  // Some hosts redirect a page to its name without the extension.
  const page = Object.hasOwn(release.files, `${path}.html`) ? `${path}.html` : path;
  if (Object.hasOwn(release.files, page) || path.startsWith("assets/")) event.respondWith(respond(page, event.request));
});
