// Reads the notation for types in class files, in which `(I[Ljava/lang/String;)V` is a method of an int and a String[] with no result.

/** @type {Record<string, string>} */
const PRIMITIVES = { Z: "boolean", B: "byte", C: "char", S: "short", I: "int", J: "long", F: "float", D: "double", V: "void" };

/** @param {string} descriptor of a method */
export function signatureOf(descriptor) {
  const types = descriptor.match(/\[*(?:L[^;]+;|[A-Z])/g) ?? [];
  return { parameters: types.slice(0, -1), result: types[types.length - 1] };
}

/** @param {string} type */
export const isPrimitive = (type) => Object.hasOwn(PRIMITIVES, type);

/**
 * Returns the number of slots that a value takes, on the stack or among the local variables.
 * @param {string} type
 */
export const slotsOf = (type) => (type === "V" ? 0 : type === "J" || type === "D" ? 2 : 1);

/** @param {string} type */
export const zeroOf = (type) => (type === "J" ? 0n : isPrimitive(type) ? 0 : null);

/** @param {string} className */
export const typeOfClass = (className) => (className[0] === "[" ? className : `L${className};`);

/**
 * Writes a type as a program does, such as `java.lang.String[]`.
 * @param {string} type
 * @returns {string}
 */
export function spell(type) {
  return type[0] === "[" ? `${spell(type.slice(1))}[]` : (PRIMITIVES[type] ?? type.slice(1, -1).replaceAll("/", "."));
}

/**
 * Returns the name by which a method is found, such as `split(String,int)`. The result's type is left out, so that
 * a method that narrows it overrides directly. A dot marks a program's class, which may have the name of a standard one.
 * @param {{name: string, descriptor: string}} method
 */
export function keyOf({ name, descriptor }) {
  const brief = (/** @type {string} */ type) => (/^\[*L(?!java\/)/.test(type) ? "." : "") + withoutPackage(spell(type));
  return `${name}(${signatureOf(descriptor).parameters.map(brief)})`;
}

/** @param {string} name */
export const withoutPackage = (name) => name.replace(/^java[./](\w+[./])+/, "");
