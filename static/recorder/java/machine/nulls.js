// Words a NullPointerException as the JDK does: `Cannot read the array length because "<local2>[0]" is null`.
import { signatureOf, spell, typeOfClass } from "./descriptors.js";

/**
 * @typedef {import("./translate.js").Translation} Translation
 * @typedef {import("./translate.js").Operand} Operand
 * @typedef {import("./translate.js").Origin} Origin
 * @typedef {import("../classfile.js").Reference} Reference
 */

/**
 * Writes the check that an operand is not null, and returns the operand.
 * @type {(code: Translation, operand: Operand, action: string) => Operand}
 */
export function checkNull(code, operand, action) {
  const { origin } = operand;
  if (origin?.text === "this") return operand;
  const cause = origin ? ` because ${origin.isCall ? "the return value of " : ""}"${origin.text}" is null` : "";
  code.throwIf(`${operand} === null`, `exception("NullPointerException", ${JSON.stringify(`Cannot ${action}${cause}`)})`);
  return operand;
}

/** @type {(text: string) => Origin} */
export const originOf = (text) => ({ text });

/** A class file has no names for its variables unless it is made for a debugger. @type {(code: Translation, slot: number) => Origin} */
export function localOrigin(code, slot) {
  if (slot === 0 && !code.isStatic) return originOf("this");
  const parameter = code.written.has(slot) ? -1 : code.parameters.indexOf(slot);
  return originOf(parameter < 0 ? `<local${slot}>` : `<parameter${parameter + 1}>`);
}

/** @type {(reference: Reference, object: Operand | undefined) => Origin} */
export function fieldOrigin({ owner, name }, object) {
  const holder = object ? object.origin?.text : spellType(typeOfClass(owner));
  return originOf(holder ? `${holder}.${name}` : name);
}

/** @type {(array: Operand, index: Operand) => Origin} */
export const itemOrigin = (array, index) => originOf(`${array.origin?.text ?? "..."}[${index.origin?.text ?? "..."}]`);

/** @type {(method: Reference) => Origin} */
export const callOrigin = (method) => ({ text: spellMethod(method), isCall: true });

/** @param {Reference} method */
export function spellMethod({ owner, name, descriptor }) {
  return `${owner[0] === "[" ? owner.replaceAll("/", ".") : spellType(typeOfClass(owner))}.${name}(${signatureOf(descriptor).parameters.map(spellType).join(", ")})`;
}

/** @param {string} type */
const spellType = (type) => spell(type).replace(/^java\.lang\.(?=(Object|String)\b)/, "");
