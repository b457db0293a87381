// What <n-queens> shows until it is live: its still or its children, and how the loading goes.

import { setting } from "./attributes.js";
import { heightsOf } from "./heights.js";
import { lookOf, recoloured } from "./look.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(release.style);

/** The progress bars of the loading figures, which all wait for the same download. @type {Set<HTMLProgressElement>} */
export const bars = new Set();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Node} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * Fills a figure's shadow root. embed.css says what shows in each state.
 * @param {Element} figure
 * @param {(point: { x?: number, y?: number }, plays?: boolean) => void} onPress gets no point for a press of the button
 */
export function addPlaceholder(figure, onPress) {
  const shadow = figure.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  const box = add(shadow, "div");
  const room = add(box, "div");
  const stills = ["wide", "narrow", "paper"].map((className) =>
    add(room, "img", { className, onclick: (event) => onPress({ x: event.offsetX, y: event.offsetY }) }),
  );
  const strip = add(room, "p");
  const message = add(strip, "span");
  const bar = add(strip, "progress", { ariaLabel: "Loading the figure" });
  const button = add(strip, "button");
  add(room, "slot", { name: "still" }).addEventListener("slotchange", () => showStill(true));
  add(room, "slot");
  let hasStill = false;
  let isCurrent = true;
  /** An author's own board has a still that is the whole figure, and holds its state. */
  const wholeStill = () => isCurrent && figure.querySelector("[data-nqueens]")?.getAttribute("data-nqueens");

  /**
   * Copies the still's images, out of reach of the page's styles, and keeps the
   * room that the figure will take, so that text below it holds still.
   * @param {boolean} current whether the still shows what the attributes say
   */
  function showStill(current = isCurrent) {
    const images = /** @type {HTMLImageElement[]} */ ([...figure.querySelectorAll("[slot=still] :is(source, img)")].reverse());
    isCurrent = current;
    hasStill = current && images.length > 1;
    box.className = hasStill ? `has-still images-${images.length}` : wholeStill() ? "whole" : "";
    const look = hasStill && lookOf(figure);
    stills.forEach((still, i) => {
      const image = hasStill && images[i];
      const src = image && look && recoloured(image.srcset || image.src, look);
      if (src && src !== still.src) Object.assign(still, { src, alt: images[0].alt });
      box.style.setProperty(`--${still.className}`, `${image ? image.getAttribute("height") : heightsOf(figure)[i]}px`);
    });
    showState(box.dataset.state);
  }

  /**
   * @param {string} state "idle", "loading", "live" or "failed"
   * @param {boolean} [pressed]
   */
  function showState(state = "idle", pressed) {
    box.dataset.state = state;
    room.className = hasStill || figure.querySelector("pre") ? "printable" : "";
    bars[state === "loading" ? "add" : "delete"](bar);
    const failed = state === "failed";
    // The button says Play only if no still shows a Play of its own. A figure that waits for a press
    // always has the button, since a keyboard cannot press a still.
    const plays = !failed && !hasStill && !setting(figure, "view") && /controls|^$/.test(setting(figure, "panes"));
    button.onclick = () => onPress({}, plays);
    button.textContent = plays ? "Play" : failed ? "Try again" : "Make it live";
    button.hidden = !plays && !failed && setting(figure, "load") !== "press";
    const loading = pressed ? "Loading. Your press is kept." : "Loading…";
    message.textContent = { loading, failed: "It could not load." }[state] ?? "";
  }

  return { room, showStill, showState, wholeStill, hasStill: () => hasStill };
}
