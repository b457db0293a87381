// Unregisters the service worker when its host no longer has the app.
// Otherwise it would show N-Queens in place of whatever is served there next.

/** Does not match a copy for figures, whose pages start with data-lacks: such a copy has no use for this worker. */
const ourPage = /<html lang="en"[^>]* data-release="\w{12}">/;

/** Each of these shows that the host has the app, or has begun to receive it. */
const traces = {
  "sw.js": /`nqueens \$\{/,
  "./": ourPage,
  "embed.html": ourPage,
  "assets/about-nqueens.txt": /^These files belong to N-Queens/,
};

/**
 * Returns "found" if the host serves this trace, and otherwise the response's status, which is 0 for a redirect.
 * @param {[string, RegExp]} trace
 * @returns {Promise<number | "found">}
 */
async function lookFor([path, content]) {
  const response = await fetch(path, { cache: "reload", redirect: "manual" });
  return response.ok && content.test(await response.text()) ? "found" : response.status;
}

/** The app counts as gone only if the host answers every request, and has no trace of it. Being offline throws. */
async function appIsGone() {
  const [script, ...others] = Object.entries(traces);
  // Many hosts answer an unknown path with their front page. A remote host's redirect proves nothing:
  // it may lead to a sign-in.
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  /** @type {(number | string)[]} */
  const absent = [200, 404, 410, ...(isLocal ? [0] : [])];
  if (!absent.includes(await lookFor(script))) return false;
  const answers = await Promise.all(others.map(lookFor));
  return answers.every((answer) => [...absent, 0, 401, 403].includes(answer));
}

/**
 * Tries repeatedly, since Firefox's clients.get does not wait for a page that is still opening.
 * @param {string} id
 */
async function openedPage(id) {
  for (let tries = 0; tries < 50; tries++) {
    const page = await worker.clients.get(id);
    if (page) return page;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return undefined;
}

/**
 * Takes away this worker and its caches. What the user has stored stays.
 * @param {FetchEvent} navigation
 */
async function leaveIfGone({ resultingClientId }) {
  const gone = await appIsGone().catch(() => false);
  if (!gone) return;
  const page = await openedPage(resultingClientId);
  await worker.registration.unregister();
  const names = await ourCacheNames();
  await Promise.all(names.map((name) => caches.delete(name)));
  // Only the page that has just opened reloads. Someone may be at work in the others.
  page?.postMessage("left");
}

// This comes before service-worker.js, since answering a request hides it from later listeners.
addEventListener("fetch", (event) => {
  const navigation = /** @type {FetchEvent} */ (event);
  const { method, destination } = navigation.request;
  if (method === "GET" && destination === "document") navigation.waitUntil(leaveIfGone(navigation));
});
