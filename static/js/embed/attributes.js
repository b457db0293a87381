// Turns the attributes of <n-queens> into the keys of a link.

const placeKeys = [
  "view",
  "n",
  "step",
  "line",
  "solution",
  "unique",
  "format",
  "queens",
  "given",
  "marks",
  "lines",
  "caption",
  "exercise",
  "shading",
  "mistake",
  "numbers",
  "source",
  "task",
  "strategy",
  "seed",
  "zoom",
];
/** A change to one of these keeps the reader's place. */
export const styleKeys = ["method", "lang", "theme", "colours", "panes", "menus", "autoplay", "loop", "speed"];
export const linkKeys = [...placeKeys, "from", "to", ...styleKeys];

/**
 * Returns an attribute's value as Go reads it, trimmed and in lower case, or "" if there is none.
 * @param {Element} figure
 * @param {string} name
 */
export function setting(figure, name) {
  return figure.getAttribute(name)?.trim().toLowerCase() ?? "";
}

/**
 * @param {Element} figure
 * @param {string} reached the link to where the reader has got to. Its place is used instead of the one in the attributes.
 */
export function linkOf(figure, reached) {
  const place = reached.split("&").filter((pair) => placeKeys.includes(pair.split("=")[0]));
  const names = linkKeys.filter((name) => figure.hasAttribute(name) && !(place.length && placeKeys.includes(name)));
  const starter = !place.length && !names.includes("source") && figure.querySelector("pre");
  if (starter) place.push(`source=${encodeURIComponent(starter.textContent ?? "")}`);
  return [...place, ...names.map((name) => `${name}=${encodeURIComponent(figure.getAttribute(name) ?? "")}`)].join("&");
}
