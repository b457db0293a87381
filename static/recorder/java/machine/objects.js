// Makes and uses Java's values, for translated code and for the parts of the library that are written in JavaScript.
//
// A long is a BigInt, and every other primitive is a number. An array of primitives is a typed array, and any
// other array is an Array with a javaClass. A String is an object with a text, since == can tell two of them apart.
import { library } from "./classes.js";
import { spell } from "./descriptors.js";
import { run } from "./run.js";

/** @typedef {import("./classes.js").JavaClass} JavaClass */

/** @type {Record<string, new (length: number) => any>} */
const TYPED_ARRAYS = {
  "[Z": Uint8Array,
  "[B": Int8Array,
  "[C": Uint16Array,
  "[S": Int16Array,
  "[I": Int32Array,
  "[J": BigInt64Array,
  "[F": Float32Array,
  "[D": Float64Array,
};
const ARRAY_TYPES = new Map(Object.entries(TYPED_ARRAYS).map(([type, typedArray]) => [typedArray, type]));

/** @type {Record<string, string>} */
export const BOXES = { Z: "Boolean", B: "Byte", C: "Character", S: "Short", I: "Integer", J: "Long", F: "Float", D: "Double" };

/** @type {(object: any) => JavaClass} */
export const classOf = (object) => object.javaClass ?? library.need(ARRAY_TYPES.get(object.constructor) ?? "");

/**
 * What is caught may also be one of our own reasons to end a run, which is an instance of no class.
 * @type {(value: any, type: JavaClass) => boolean}
 */
export const isInstance = (value, type) =>
  value !== null && (value.javaClass !== undefined || ArrayBuffer.isView(value)) && classOf(value).isA(type);

/** @type {(value: any, name: string) => boolean} */
export const isA = (value, name) => isInstance(value, library.need(name));

/** @type {(type: JavaClass) => string} */
export const nameOfClass = ({ name }) => name.replaceAll("/", ".");

/** @type {(type: JavaClass) => string} */
export const simpleNameOf = (type) => (type.item ? `${simpleNameOf(type.item)}[]` : type.name.replace(/^.*(\/|\$\d*)/, ""));

/**
 * Makes an object of the library without calling a constructor.
 * @type {(name: string, fields?: object) => any}
 */
export const create = (name, fields) => Object.assign(library.need(name).create(), fields);

/** @type {(name: string, key: string, ...args: unknown[]) => any} */
export function construct(name, key, ...args) {
  const object = create(name);
  callStatic(name, `<init>${key}`, object, ...args);
  return object;
}

/** @type {(name: string, key: string, ...args: unknown[]) => any} */
export function callStatic(name, key, ...args) {
  const type = library.need(name);
  type.initialise();
  return type.method(key)?.call(...args);
}

/** @type {any} */
let plainObject;

/** An array has no methods of its own, and takes those of any object. @type {(object: any) => any} */
export function methodsOf(object) {
  plainObject ??= create("java/lang/Object");
  return Array.isArray(object) || ArrayBuffer.isView(object) ? plainObject : object;
}

/** @type {(object: any, key: string, ...args: unknown[]) => any} */
export const call = (object, key, ...args) => methodsOf(notNull(object))[key](object, ...args);

/** @type {(one: any, other: any) => boolean} */
export const areEqual = (one, other) => one === other || (one !== null && Boolean(call(one, "equals(Object)", other)));

/** @type {(object: any) => number} */
export const hashOf = (object) => (object === null ? 0 : call(object, "hashCode()"));

/**
 * Goes through a collection as a loop in the program would.
 * @param {any} iterable
 */
export function* iterate(iterable) {
  for (const iterator = call(iterable, "iterator()"); call(iterator, "hasNext()"); run.turnInLibrary())
    yield call(iterator, "next()");
}

/** @type {(iterable: any) => any[]} */
export const itemsOf = (iterable) => [...iterate(iterable)];

/** Calls a lambda, or any other object of an interface that has one method. @type {(object: any, ...args: unknown[]) => any} */
export const apply = (object, ...args) => object[classOf(notNull(object)).functionKey()](object, ...args);

/** @type {JavaClass | undefined} */
let stringClass;

/** @type {(text: string) => any} */
export function string(text) {
  stringClass ??= library.need("java/lang/String");
  const object = stringClass.create();
  object.text = text;
  return object;
}

/** @type {Map<string, any>} */
const literals = new Map();

/** Returns the one String that stands for a text wherever that is written between quotes. @type {(text: string) => any} */
export function literal(text) {
  if (!literals.has(text)) literals.set(text, string(text));
  return literals.get(text);
}

/** @type {(type: string, value: any) => any} */
export const box = (type, value) =>
  callStatic(`java/lang/${BOXES[type]}`, `valueOf(${spell(type)})`, type === "Z" ? +value : value);

/**
 * @param {JavaClass} type of the array
 * @param {number} length
 * @returns {any}
 */
export function newArray(type, length) {
  if (length < 0) throw exception("NegativeArraySizeException", String(length));
  run.limits.allocate(length);
  const typedArray = TYPED_ARRAYS[type.name];
  return typedArray ? new typedArray(length) : arrayOf(type, new Array(length).fill(null));
}

/** @type {(type: JavaClass, items: unknown[]) => any} */
export function arrayOf(type, items) {
  /** @type {any} */ (items).javaClass = type;
  return items;
}

/** @type {(type: JavaClass, lengths: number[]) => any} */
export function newGrid(type, [length, ...inner]) {
  const negative = [length, ...inner].find((each) => each < 0);
  const grid = newArray(type, negative ?? length);
  // Short rows are not counted one by one, so a large grid is counted here.
  if (inner.length > 0) run.limits.allocate(inner.reduce((all, each) => all * each, length));
  for (let i = 0; inner.length > 0 && i < length; i++) grid[i] = newGrid(/** @type {JavaClass} */ (type.item), inner);
  return grid;
}

/** @type {(array: any, value: any) => void} */
export function checkStore(array, value) {
  if (value !== null && !classOf(value).isA(array.javaClass.item))
    throw exception("ArrayStoreException", nameOfClass(classOf(value)));
}

/**
 * @param {string} name of a class in java/lang, or with its package
 * @param {string | null} [message] is left out if we do not know the JDK's words
 */
export function exception(name, message) {
  const fields = { line: run.line, message: typeof message === "string" ? string(message) : message };
  return create(name.includes("/") ? name : `java/lang/${name}`, fields);
}

/** @type {<Value>(value: Value) => Value} */
export function notNull(value) {
  if (value === null) throw exception("NullPointerException");
  return value;
}

/** @type {(index: number, length: number, name?: string) => any} */
export function badIndex(index, length, name = "ArrayIndexOutOfBoundsException") {
  return exception(name, `Index ${index} out of bounds for length ${length}`);
}

/** @type {(value: any, type: JavaClass) => any} */
export function badCast(value, type) {
  const [from, to] = [classOf(value), type].map(nameOfClass);
  const [here, there] = [classOf(value), type].map(({ isOwn }) =>
    isOwn ? "unnamed module of loader 'app'" : "module java.base of loader 'bootstrap'",
  );
  const where = here === there ? `${from} and ${to} are in ${here}` : `${from} is in ${here}; ${to} is in ${there}`;
  return exception("ClassCastException", `class ${from} cannot be cast to class ${to} (${where})`);
}

/** @type {WeakMap<JavaClass, any>} */
const classObjects = new WeakMap();

/** Returns the one Class that stands for a class in a program. @type {(type: JavaClass) => any} */
export function classObject(type) {
  if (!classObjects.has(type)) classObjects.set(type, create("java/lang/Class", { type }));
  return classObjects.get(type);
}
