// Runs inline at the top of each page, so it works when no other file can be found.
// A host's policy may forbid inline scripts, so nothing else may depend on it.

const root = document.documentElement;

/** Clean-URL hosts drop a folder's slash, or add one to a page. Either breaks every relative address. */
function mendAddress() {
  const { pathname, search, hash } = location;
  let path = pathname;
  if (root.dataset.page !== "index") path = pathname.replace(/\/$/, "");
  else if (!/\/(index|[^/]*\.html?)?$/.test(pathname)) path = `${pathname}/`;
  if (path !== pathname) history.replaceState(history.state, "", location.origin + path + search + hash);
}

/** Applies the chosen theme before the first paint, so that the other one does not flash. A figure has no preferences. */
function applyTheme() {
  try {
    const stored = () => (root.dataset.page === "embed" ? "" : (localStorage.getItem("nqueens:prefs") ?? ""));
    const chosen = /[#&]theme=(\w+)/.exec(location.hash) ?? /"theme":"(\w+)"/.exec(stored());
    if (chosen) root.dataset.theme = chosen[1];
  } catch {
    // Storage is blocked, so the theme is the system's.
  }
}

/** Reports whether the style sheet lacks its last rule. In a hidden frame Firefox computes no style, so this says no. */
function stylesAreCut() {
  const style = getComputedStyle(root);
  return style.display !== "" && style.getPropertyValue("--styles-complete") === "";
}

/**
 * A hashed file is cached for good, even if it came cut short. This fetches it
 * anew, and reports whether the browser had kept only a part.
 * @param {string} url
 */
async function refresh(url) {
  const read = async (/** @type {RequestCache} */ cache) => (await fetch(url, { cache, keepalive: true })).text();
  try {
    const kept = await read("force-cache");
    const fresh = await read("reload");
    return fresh.length > kept.length && fresh.startsWith(kept);
  } catch {
    return false;
  }
}

/** Firefox keeps a parsed style sheet in memory across reloads, so this one takes a new address. */
async function loadStylesAnew() {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="stylesheet"][href^="assets/"]'));
  await refresh(link.href);
  await new Promise((onload) => {
    link.after(Object.assign(link.cloneNode(), { href: `${link.href}?${Date.now()}`, onload, onerror: onload }));
  });
}

/** @param {HTMLElement} box */
function offerReload(box) {
  if (window.name.startsWith("n-queens")) parent.postMessage({ nqueens: "failed" }, "*");
  const [message, progress, reload] = /** @type {HTMLCollectionOf<HTMLElement>} */ (box.children);
  root.dataset.state = "failed";
  document.body.prepend(box); // Without styles it would be out of sight at the end.
  box.role = "alert";
  message.textContent = "Part of this page could not be loaded. Check your connection.";
  progress.hidden = true;
  reload.hidden = false;
  reload.onclick = () => location.reload();
}

/** Mends the styles and the loader if it can, and reports whether the app may start. */
async function checkFiles() {
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (stylesAreCut()) await loadStylesAnew();
  const box = document.getElementById("loader");
  if (!box || (window.nqueens && !stylesAreCut())) return true;
  const loader = /** @type {HTMLScriptElement} */ (document.querySelector('script[src^="assets/loader."]'));
  const mended = await refresh(loader.src);
  if (mended) location.reload();
  else offerReload(box);
  return false;
}

/** The service worker says "left" when it has found another site at this address. */
function reloadIfItLeaves() {
  try {
    navigator.serviceWorker.onmessage = ({ data }) => data === "left" && location.reload();
  } catch {
    // An insecure origin or a sandbox has no service worker.
  }
}

mendAddress();
applyTheme();
reloadIfItLeaves();
window.nqueensMayStart = checkFiles();
