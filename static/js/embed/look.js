// Reads what a page says about a figure beside its attributes: its colours, and its author's captions.

/** What is known of each colour so far, since a canvas is slow to read. @type {Record<string, number>} */
const tones = {};

/**
 * Returns 1 for a light colour, -1 for a dark one, and 0 for one that is missing or mostly transparent.
 * @param {string} colour
 */
function measure(colour) {
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  canvas.fillStyle = "#0000"; // The canvas keeps this if it cannot read the next.
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
  return alpha < 128 ? 0 : Math.sign(0.299 * red + 0.587 * green + 0.114 * blue - 127.5);
}

/** @param {string} colour */
function toneOf(colour) {
  tones[colour] ??= measure(colour);
  return tones[colour];
}

/**
 * A line break has no text, and so would join two words.
 * @param {Node} node
 * @returns {string}
 */
const textOf = (node) =>
  node.nodeName === "BR" ? " " : node instanceof Text ? node.data : [...node.childNodes].map(textOf).join("");

/** @param {Element} figure */
export function lookOf(figure) {
  const style = getComputedStyle(figure);
  const colours = Object.fromEntries(release.colours.map((name) => [name, style.getPropertyValue(`--nqueens-${name}`).trim()]));
  // Dark text says nothing, since it is what a page has that never thought about themes.
  const tone = toneOf(colours.background) || -toneOf(colours.text) || -Math.max(toneOf(style.color), 0);
  const scheme = tone ? (tone < 0 ? "dark" : "light") : style.colorScheme.replace(/ ?only ?/, "");
  const captions = [.../** @type {NodeListOf<HTMLElement>} */ (figure.querySelectorAll("[data-step]"))].map((child) => ({
    steps: child.dataset.step,
    text: textOf(child),
    lang: child.closest("[lang]:not(n-queens)")?.getAttribute("lang"), // A figure's own lang is that of its program.
  }));
  return { colours, scheme, captions };
}

/**
 * A page's styles cannot reach into an image, so this writes them into the address of a still.
 * @param {string} address
 * @param {ReturnType<typeof lookOf>} look
 */
export function recoloured(address, { colours, scheme }) {
  const own = release.colours.map((name) => colours[name] && `--nqueens-${name}:${colours[name]}`).join(";");
  return address
    .replace(/\(prefers-color-scheme:dark\)/, (query) => ({ dark: "(width)", light: "(width:0)" })[scheme] ?? query)
    .replace("%3C/style", `${encodeURIComponent(`:root{${own}}`)}$&`);
}
