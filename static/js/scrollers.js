// Looks after each ui.Window: keeps its data-follow elements in view, and names in data-more the sides on which
// some of its content is out of sight, so that the style sheet can show that there is more.

/**
 * @param {Element} scroller
 * @param {HTMLElement | null} frame the element of class "window" around it
 */
function showWhereMoreIs(scroller, frame = scroller.parentElement) {
  const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } = scroller;
  const hidden = {
    above: scrollTop,
    below: scrollHeight - clientHeight - scrollTop,
    left: scrollLeft,
    right: scrollWidth - clientWidth - scrollLeft,
  };
  // Sizes are rounded, so a box may seem to hide one pixel when it hides nothing.
  const sides = Object.entries(hidden).flatMap(([side, pixels]) => (pixels > 1 ? side : []));
  if (frame && frame.dataset.more !== sides.join(" ")) frame.dataset.more = sides.join(" ");
}

/**
 * How far to scroll, given how far the marks' two ends lie past those of their scroller.
 * @param {number} start
 * @param {number} end
 */
function overhang(start, end) {
  // The margin keeps the marks clear of a sticky heading and of the sign that there is more, and shows what lies around them.
  const spare = Math.max(start - end, 0);
  const margin = Math.min(spare / 2, Math.max(spare / 4, 44));
  return Math.min(start - margin, Math.max(end + margin, 0));
}

/**
 * Avoids scrollIntoView, which would scroll the page too, and a widget's host.
 * @param {Element} scroller
 */
function scrollToMarks(scroller) {
  const marks = scroller.querySelectorAll("[data-follow]");
  if (marks.length > 0) {
    const [outer, first, last] = [scroller, marks[0], marks[marks.length - 1]].map((element) => element.getBoundingClientRect());
    const titles = scroller.querySelector("th[scope=row]")?.clientWidth ?? 0; // They stay put, and cover the left side.
    const left = overhang(first.left - outer.left - titles, last.right - outer.right);
    const top = overhang(first.top - outer.top, last.bottom - outer.bottom);
    if (left || top) scroller.scrollBy(left, top);
  }
  showWhereMoreIs(scroller);
}

/** It reports after the browser's own layout, so measuring there costs nothing. */
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const scroller = target.closest(".scroller");
    // go-app may have made the element into something else, and may yet make it a scroller again.
    if (!target.isConnected) resizes.unobserve(target);
    else if (scroller) scrollToMarks(scroller);
  }
});

/** What each scroller held when it was last drawn. @type {WeakMap<Element, { content: Element, marks: string }>} */
const lastHeld = new WeakMap();

/** @param {Element} page */
function updateScrollers(page) {
  for (const scroller of page.querySelectorAll(".scroller")) {
    const content = scroller.firstElementChild ?? scroller;
    const marks = [...scroller.querySelectorAll("[data-follow]")].map((mark) => mark.getAttribute("data-follow")).join();
    const last = lastHeld.get(scroller);
    if (last?.content !== content) {
      resizes.observe(scroller);
      resizes.observe(content);
    }
    // Measuring forces a layout, so it waits for the frame that needs one anyway. A scroller that hides nothing is left alone.
    if (last?.marks !== marks && scroller.parentElement?.dataset.more) requestAnimationFrame(() => scrollToMarks(scroller));
    lastHeld.set(scroller, { content, marks });
  }
}

addEventListener(
  "scroll",
  ({ target }) => target instanceof Element && target.matches(".scroller") && showWhereMoreIs(target),
  true,
);

Object.assign(window.nqueens, { updateScrollers, showWhereMoreIs });
