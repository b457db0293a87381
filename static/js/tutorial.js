// The tutorial's own script: it drives one figure, as any host page could, and stores the site.

// page-start.js has set the theme already, unless the host forbids inline scripts.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("nqueens:prefs") ?? "{}").theme;
} catch {
  // Storage is blocked or damaged, so the theme is the system's.
}

const driven = /** @type {import("../pages/embed").NQueensElement} */ (document.getElementById("driven"));
const readout = /** @type {HTMLElement} */ (document.getElementById("readout"));

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-go]"))) {
  const { go = "" } = button.dataset;
  button.addEventListener("click", () => (go === "back" || go === "forward" ? driven[go]() : driven.seek(Number(go))));
}

driven.addEventListener("step", ({ detail }) => {
  readout.textContent = `Step ${detail.step}: queens = [${detail.queens.join(", ")}]`;
});

// Storing waits until the page has loaded, so as not to slow its own files.
addEventListener("load", async () => {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    registration.active?.postMessage("started");
  } catch {
    // An insecure origin or a private window has no service worker.
  }
});
