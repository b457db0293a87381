// Does after each frame what go-app's attributes cannot: sets values, scrolls panes, opens dialogs and places
// toasts. It is not in Go, whose calls into the page cost far more than this work.

/** The value that each control was last told to show. @type {WeakMap<Element, string>} */
const restored = new WeakMap();

/**
 * Makes each control show its data-value. go-app sets attributes in any order, so a
 * slider's old max may clamp its new value; and it leaves rejected input on screen.
 * A box that reports each key is ahead of the state, so it is filled only when its data-filled changes.
 * @param {Element} page
 */
function restoreValues(page) {
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (page.querySelectorAll("[data-value], [data-filled]"))) {
    const { value = "", filled } = control.dataset;
    const beingTypedIn =
      restored.get(control) === (filled ?? value) && (filled || control.matches("[type=text]:focus, [type=color]:focus"));
    if (control.value !== value && !beingTypedIn) control.value = value;
    restored.set(control, filled ?? value);
  }
}

/**
 * Opens the dialogs that have data-open, and closes the rest.
 * @param {Element} page
 */
function showDialogs(page) {
  for (const dialog of page.querySelectorAll("dialog")) {
    const wanted = dialog.hasAttribute("data-open");
    if (wanted && !dialog.open) dialog.showModal();
    if (!wanted && dialog.open) dialog.close();
  }
}

/** The words of each toast when it was given its place. @type {WeakMap<Element, string | null>} */
const placed = new WeakMap();

/**
 * Raises a new toast until it covers no control, or as little of them as it can. No
 * fixed place is free of controls on every screen.
 * @param {Element} page
 */
function placeToasts(page) {
  for (const toast of /** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll(".toast"))) {
    if (placed.get(toast) === toast.textContent) continue;
    placed.set(toast, toast.textContent);
    if (!toast.textContent) continue;
    toast.style.removeProperty("--raised");
    const lowest = toast.getBoundingClientRect();
    const scope = toast.closest("dialog") ?? page;
    const controls = [...scope.querySelectorAll("a, button, input, select, textarea")].map((one) => one.getBoundingClientRect());
    const covered = (/** @type {number} */ raised) => controls.reduce((sum, box) => sum + overlap(box, lowest, raised), 0);
    let best = 0;
    for (let raised = 4; raised < lowest.top && covered(best) > 0; raised += 4) {
      if (covered(raised) < covered(best)) best = raised;
    }
    toast.style.setProperty("--raised", `${best}px`);
  }
}

/**
 * The area that two boxes share, once the second is raised.
 * @param {DOMRect} a
 * @param {DOMRect} b
 * @param {number} raised
 */
function overlap(a, b, raised) {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom - raised) - Math.max(a.top, b.top - raised);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** @param {Element} page */
function afterDraw(page) {
  restoreValues(page);
  showDialogs(page);
  window.nqueens.updateScrollers(page);
  placeToasts(page);
}

Object.assign(window.nqueens, { afterDraw });
