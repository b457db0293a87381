// Writes values as console.log does.
import { contents } from "./values.js";

/** @param {unknown[]} values */
export function format(values) {
  const texts = values.map((value) => (typeof value === "string" ? value : show(value, 0)));
  const first = texts.shift() ?? "";
  const filled = first.replace(/%[sdifoO]/g, (mark) => texts.shift() ?? mark);
  return [filled, ...texts].join(" ");
}

/**
 * Writes a value much as Node does, but leaves no items out: a list of boards must be seen whole to be judged.
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
export function show(value, depth) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "[Function]";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 4) return "[…]";
  const [kind, all] = contents(value);
  const items = Array.from(all, (item) => show(item, depth + 1));
  if (kind === "list" || kind === "set") {
    const oneLine = `[${items.join(", ")}]`;
    return depth > 0 || oneLine.length < 72 || typeof all[0] !== "object" ? oneLine : `[\n  ${items.join(",\n  ")}\n]`;
  }
  return `{ ${items.flatMap((item, i) => (i % 2 ? [`${all[i - 1]}: ${item}`] : [])).join(", ")} }`;
}
