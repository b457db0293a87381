// What the tests' expressions may call. It is put in front of each one.

/** Finds a control as a user would: by its label or its text. */
function named(name) {
  const controls = document.querySelectorAll("button, a, input, select, textarea, summary, [aria-label]");
  const nameOf = (control) => control.ariaLabel ?? control.labels?.[0]?.textContent.trim() ?? control.textContent.trim();
  return [...controls].find((control) => nameOf(control) === name && control.checkVisibility());
}

function all(selector) {
  return [...document.querySelectorAll(selector)];
}

/** The text of the matching elements, with plain spaces. */
function text(selector) {
  return all(selector)
    .map((element) => element.textContent.replaceAll("\u00a0", " "))
    .join("|");
}

/** The squares on which the live board draws a layer of queens, as "r0c1,r1c3". */
function queens(part = "queens") {
  const outline = document.querySelector(`.board [data-part="${part}"]`)?.getAttribute("d") ?? "";
  return [...outline.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => `r${y / 100}c${x / 100}`).join();
}

/** The middle of an element, once it is in view. */
function middle(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Whether this is a widget that its host has yet to give its new height, which will move what is in it. */
function awaitsResize() {
  return window.name.startsWith("n-queens") && Math.abs(innerHeight - document.body.getBoundingClientRect().height) > 1;
}

/** The middle of a square of the live board. */
function square(row, col) {
  const board = document.querySelector(".board > svg");
  board.scrollIntoView({ block: "nearest" });
  const point = new DOMPoint(100 * col + 50, 100 * row + 50).matrixTransform(board.getScreenCTM());
  return [point.x, point.y];
}

/** Waits for some frames. */
async function nextFrames(count) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

/** Moves a slider, picks from a menu or fills in a field. */
function set(name, value) {
  const control = named(name);
  control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}
