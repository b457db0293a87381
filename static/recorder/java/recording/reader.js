// Reads Java's values as the JavaScript values that values.js takes snapshots of. It runs none of the program's code.
import { entriesOf } from "../library/maps.js";
import { indexesOf } from "../library/sets.js";
import { textOf } from "../library/text.js";
import { library } from "../machine/classes.js";
import { BOXES, call, classOf, isA, itemsOf } from "../machine/objects.js";

/**
 * @typedef {import("../machine/classes.js").JavaClass} JavaClass
 * @typedef {(object: any, reader: Reader) => unknown} Reading How to read the objects of one class.
 */

// A snapshot goes no deeper than this.
const MOST_DEPTH = 8;

/** A snapshot leaves out functions, so one stands for what has nothing to show, such as a Scanner. */
const HIDDEN = () => {};

export class Reader {
  /** What each object was last read as. A row that a grid has twice is then one list here too. @type {WeakMap<object, {value: any, depth: number, look: number}>} */
  #known = new WeakMap();
  #look = 0;
  #depth = 0;
  #mostItems;

  /** @param {number} mostItems */
  constructor(mostItems) {
    // One more item shows that a list is cut.
    this.#mostItems = mostItems + 1;
  }

  /** Has every object read again, since the program has run on. */
  refresh() {
    this.#look++;
  }

  /**
   * @param {any} value
   * @param {string} type its descriptor, which matters only for a primitive
   * @returns {unknown}
   */
  read(value, type = "") {
    if (typeof value !== "object" || value === null)
      return type === "Z" ? Boolean(value) : type === "C" ? textOf(type, value) : value;
    if (typeof value.text === "string") return value.text;
    const known = this.#known.get(value);
    if (known?.look === this.#look && known.depth <= this.#depth) return known.value;
    if (this.#depth > MOST_DEPTH) return [];
    this.#depth++;
    const read = readingOf(classOf(value))(value, this);
    this.#depth--;
    if (typeof read !== "object") return read;
    // What is unchanged stays the same object, and what has changed never does, so no snapshot need be taken twice.
    const kept = known && isSame(known.value, read) ? known.value : read;
    this.#known.set(value, { value: kept, depth: this.#depth, look: this.#look });
    return kept;
  }

  /** @type {(items: ArrayLike<any>, type?: string) => any[]} */
  readAll(items, type) {
    const read = [];
    for (let i = 0; i < items.length && i < this.#mostItems; i++) read.push(this.read(items[i], type));
    return read;
  }
}

/** @type {(one: any, other: any) => boolean} */
function isSame(one, other) {
  if (Array.isArray(one)) return one.length === other.length && one.every((item, i) => item === other[i]);
  return one?.constructor === Object && Object.keys(one).every((key) => one[key] === other[key]);
}

/** @type {WeakMap<JavaClass, Reading>} */
const readings = new WeakMap();

/** @param {JavaClass} type */
function readingOf(type) {
  const reading = readings.get(type) ?? chooseReading(type);
  readings.set(type, reading);
  return reading;
}

/** @type {(type: JavaClass) => Reading} */
function chooseReading(type) {
  const is = (/** @type {string} */ name) => type.isA(library.need(name));
  const boxed = Object.keys(BOXES).find((primitive) => new RegExp(`^java/.*/(Atomic)?${BOXES[primitive]}$`).test(type.name));
  if (type.item) return (array, reader) => reader.readAll(array, type.name[1]);
  if (boxed || /^java.*(AtomicReference|Optional)/.test(type.name)) return ({ value }, reader) => reader.read(value, boxed);
  if (type.field("items")?.owner.isOwn === false) return ({ items }, reader) => reader.readAll(items ?? []);
  if (is("java/util/HashSet"))
    return ({ map }, reader) => new Set(reader.readAll(map ? entriesOf(map).map(({ key }) => key) : []));
  if (is("java/util/HashMap")) return (map, reader) => new Map(map.buckets && reader.readAll(entriesOf(map)));
  if (is("java/lang/Enum")) return ({ name }) => name?.text;
  if (is("java/util/BitSet")) return ({ bits }) => new Set(indexesOf(bits ?? 0n));
  if (type.name === "java/math/BigInteger") return (number) => BigInt(textOf("A", number));
  if (type.name === "Lambda") return () => HIDDEN;
  if (type.isOwn || type.name === "java/awt/Point") return readFields(fieldsOf(type));
  if (is("java/util/Map$Entry")) return (entry, reader) => reader.readAll([call(entry, "getKey()"), call(entry, "getValue()")]);
  if (is("java/util/Map")) return (map, reader) => new Map(reader.readAll(itemsIfAny(call(map, "entrySet()"))));
  if (is("java/util/Set")) return (set, reader) => new Set(reader.readAll(itemsIfAny(set)));
  return is("java/util/Collection") ? (list, reader) => reader.readAll(itemsIfAny(list)) : () => HIDDEN;
}

/** @type {(fields: import("../machine/classes.js").Field[]) => Reading} */
const readFields = (fields) => (object, reader) => {
  /** @type {Record<string, unknown>} */
  const read = {};
  for (const { name, property, type } of fields) read[name] = reader.read(object[property], type);
  return read;
};

/** A view, such as a subList, can no longer be read once its list has changed. @param {any} collection */
function itemsIfAny(collection) {
  try {
    return itemsOf(collection);
  } catch (thrown) {
    if (isA(thrown, "java/lang/Throwable")) return [];
    throw thrown;
  }
}

/** Lists the fields that the program has written. The names of those that javac adds have a $ in them. @param {JavaClass} type */
export const fieldsOf = (type) =>
  type.instanceFields().filter(({ owner, name }) => owner.isOwn === type.isOwn && !name.includes("$"));
