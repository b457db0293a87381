// The page's side of cut_off_test.go.

const slack = 1.5;

/** Names an element for a failure's message. */
function describe(element) {
  const part = element.closest("[data-pane], [class]");
  return `${part?.dataset.pane ?? part?.getAttribute("class")} “${element.textContent.trim().slice(0, 30)}”`;
}

/** The sides on which one box sticks out of another, named as data-more names them. */
function sidesOutside(box, outer) {
  const by = {
    above: outer.top - box.top,
    below: box.bottom - outer.bottom,
    left: outer.left - box.left,
    right: box.right - outer.right,
  };
  return Object.keys(by).filter((side) => by[side] > slack);
}

/** Whether a scroller really draws the sign that there is more on one side. */
function showsMore(scroller, side) {
  const element = side === "above" || side === "below" ? scroller.parentElement : scroller;
  return getComputedStyle(element, side === "above" || side === "left" ? "::before" : "::after").content !== "none";
}

/** Follows a box out through all that could hide it, and says what does so with no sign. */
function hiderOf(box, parent, mustFitScreen) {
  for (let outer = parent; outer !== document.body; outer = outer.parentElement) {
    const style = getComputedStyle(outer);
    const clips = style.overflow !== "visible" || /paint|strict/.test(style.contain);
    // A card does not clip, but what spills out of one lies under the next, or over it.
    if (style.display === "contents" || !(clips || outer.matches(".card"))) continue;
    const edge = outer.getBoundingClientRect();
    const elides = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none" || outer.matches("dialog");
    const side = sidesOutside(box, edge).find((one) => !elides && !(outer.matches(".scroller") && showsMore(outer, one)));
    if (side) return `${outer.className} on the side ${side}`;
    const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
    const [left, right] = [box.left, box.right].map((x) => clamp(x, edge.left, edge.right));
    const [top, bottom] = [box.top, box.bottom].map((y) => clamp(y, edge.top, edge.bottom));
    box = { left, right, top, bottom };
  }
  const screen = {
    left: 0,
    right: document.documentElement.clientWidth,
    top: -scrollY,
    bottom: mustFitScreen ? innerHeight : Infinity,
  };
  return sidesOutside(box, screen).map((side) => `the screen on the side ${side}`)[0];
}

/** Each piece of text, drawing and control on show, with its box and the element that it lies in. */
function* pieces() {
  const walker = document.createTreeWalker(document.querySelector(".app"), NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const isText = node.nodeType === Node.TEXT_NODE;
    const element = isText ? node.parentElement : node;
    const isUnseen = element.closest(".unseen, .skip, .playable .facts, .motion, select *, svg *");
    if (isUnseen || !element.checkVisibility({ visibilityProperty: true })) continue;
    if (isText && node.data.trim()) {
      const range = new Range();
      range.selectNodeContents(node);
      // A line's box includes the room above and below its letters, which may be cut with no loss.
      const { left, right, top, bottom } = range.getBoundingClientRect();
      yield [{ left, right, top: top + 2, bottom: bottom - 2 }, element];
    } else if (!isText && element.matches("svg, button, input, select")) {
      yield [element.getBoundingClientRect(), element.parentElement];
    }
  }
}

/** Whether a menu is too narrow for its chosen option. One that quotes the learner's program may end in an ellipsis. */
function isTooNarrow(menu) {
  if (!menu.checkVisibility() || menu.closest(".choices")) return false;
  const probe = menu.cloneNode();
  probe.append(menu.selectedOptions[0].cloneNode(true));
  Object.assign(probe.style, { position: "absolute", width: "auto", maxWidth: "none" });
  menu.after(probe);
  const needed = probe.offsetWidth;
  probe.remove();
  return needed > menu.offsetWidth + slack;
}

/** The parts of a page that lie over one another, with all that spills out of them. */
function overlaps() {
  const selector =
    ".intro, .size, .board, .caption, .timeline, .moves, .status, .lines, .switch, .tabs, .card, .card > :not(textarea), .credit, .present-bar button";
  const parts = [...document.querySelectorAll(selector)].filter(
    (part) => part.checkVisibility() && !part.closest(".scroller, dialog"),
  );
  const boxOf = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return { left, right, top, bottom: Math.max(bottom, top + part.scrollHeight) };
  };
  const boxes = parts.map(boxOf);
  return parts.flatMap((part, i) =>
    parts.slice(0, i).flatMap((other, j) => {
      const [a, b] = [boxes[i], boxes[j]];
      const shared = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
      return shared > 2 && !other.contains(part) ? `${describe(part)} lies over ${describe(other)}` : [];
    }),
  );
}

/** Lists all that is cut off with no sign of it. In Present and in a widget, the page itself may not scroll. */
window.cutOff = () => {
  const mustFitScreen = document.querySelector(".app[data-present], .widget") !== null;
  const problems = new Map();
  for (const [box, element] of pieces()) {
    const hider = hiderOf(box, element, mustFitScreen);
    if (hider && !problems.has(hider)) problems.set(hider, `${describe(element)} is cut off by ${hider}`);
  }
  const narrow = [...document.querySelectorAll("select")]
    .filter(isTooNarrow)
    .map((menu) => `the menu ${menu.ariaLabel} is too narrow`);
  const lost = [...document.querySelectorAll(".scroller")].flatMap((scroller) => {
    const mark = scroller.querySelector("[data-follow]");
    if (!mark?.checkVisibility()) return [];
    const [box, edge] = [mark.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const fits = box.width <= edge.width && box.height <= edge.height;
    return fits && sidesOutside(box, edge).length > 0 ? `${describe(mark)} is scrolled out of sight` : [];
  });
  return [...problems.values(), ...narrow, ...lost, ...overlaps()];
};
