// Turns any value into text, as String.valueOf does.
import { spell } from "../machine/descriptors.js";
import { call, notNull } from "../machine/objects.js";

/**
 * @typedef {import("../machine/classes.js").Body} Body
 * @typedef {Record<string, import("../machine/classes.js").Written>} Classes Written classes, by their names.
 */

/**
 * @param {string} type its descriptor, or any other text for an object
 * @param {any} value
 * @returns {string}
 */
export function textOf(type, value) {
  switch (type) {
    case "Z":
      return value ? "true" : "false";
    case "C":
      return String.fromCharCode(value);
    case "F":
    case "D":
      return decimalText(value, type);
  }
  return typeof value !== "object" ? String(value) : value === null ? "null" : (call(value, "toString()")?.text ?? "null");
}

/** Returns the text of a String or another CharSequence, which must not be null. @param {any} sequence */
export const chars = (sequence) => textOf("A", notNull(sequence));

/** @param {Uint16Array} codes */
export function textOfCodes(codes) {
  let text = "";
  for (const code of notNull(codes)) text += String.fromCharCode(code);
  return text;
}

/**
 * Returns the fewest digits that tell a number from its neighbours, and the power of ten of the first.
 * @type {(size: number, type: string) => [string, number]}
 */
export function digitsOf(size, type) {
  const precisions = type === "F" ? [1, 2, 3, 4, 5, 6, 7, 8] : [];
  const precision = precisions.find((each) => Math.fround(Number(size.toExponential(each))) === size);
  // Of two texts that are equally near, Java takes the one that ends in an even digit.
  const exact = precision === undefined ? "" : size.toExponential(precision + 1);
  const even = Number(exact) === size ? exact.replace(/([02468])5e/, "$1e") : exact;
  if (even !== exact && Math.fround(Number(even)) === size) return digitsOf(Number(even), "D");
  // Java always looks at two digits, which shows only in the smallest double.
  const [digits, exponent] = size.toExponential(size === Number.MIN_VALUE ? 1 : precision).split("e");
  return [digits.replace(".", "").replace(/(.)0+$/, "$1"), Number(exponent)];
}

/** @type {(value: number, type: string) => string} */
function decimalText(value, type) {
  if (!Number.isFinite(value)) return String(value);
  const [sign, size] = [value < 0 || Object.is(value, -0) ? "-" : "", Math.abs(value)];
  const [digits, exponent] = digitsOf(size, type);
  if (exponent < -3 || exponent >= 7) return `${sign}${digits[0]}.${digits.slice(1) || "0"}E${exponent}`;
  return sign + String(Number(`0.${digits}e${exponent + 1}`)).replace(/^\d+$/, "$&.0");
}

/**
 * Returns a method for each type that print, append and their like take.
 * @param {string} heading with TYPE in the place of that type
 * @param {(toText: (value: any) => string) => Body} methodFor
 */
export function forEachType(heading, methodFor) {
  /** @type {Record<string, Body>} */
  const methods = { [heading.replace("TYPE", "char[]")]: methodFor(textOfCodes) };
  for (const type of [..."ZCIJFD", "LObject;", "LString;", "LCharSequence;", "LStringBuffer;"]) {
    methods[heading.replace("TYPE", spell(type))] = methodFor((value) => textOf(type, value));
  }
  return methods;
}
