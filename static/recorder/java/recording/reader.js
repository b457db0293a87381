// Reads Java's values as the JavaScript values that values.js takes snapshots of. It runs none of the program's code.
import { entriesOf } from "../library/maps.js";
import { indexesOf } from "../library/sets.js";
import { textOf } from "../library/text.js";
import { BOXES, call, classOf, isA, itemsOf } from "../machine/objects.js";

// A snapshot goes no deeper than this.
const MOST_DEPTH = 8;
const BOXED_TYPES = new Map(Object.entries(BOXES).map(([type, name]) => [`java/lang/${name}`, type]));

/** A snapshot leaves out functions, so one stands for what has nothing to show, such as a Scanner. */
const HIDDEN = () => {};

export class Reader {
  /** What each object has been read as, so that a row which a grid has twice is one list here too. @type {WeakMap<object, {value: any, depth: number}>} */
  #read = new WeakMap();
  #mostItems;

  /** @param {number} mostItems */
  constructor(mostItems) {
    // One more item shows that a list is cut.
    this.#mostItems = mostItems + 1;
  }

  /** Forgets what has been read, since the program has run on. */
  refresh() {
    this.#read = new WeakMap();
  }

  /**
   * @param {any} value
   * @param {string} type its descriptor, which matters only for a primitive
   * @returns {unknown}
   */
  read(value, type = "", depth = 0) {
    if (typeof value !== "object" || value === null)
      return type === "Z" ? Boolean(value) : type === "C" ? textOf(type, value) : value;
    const known = this.#read.get(value);
    if (known && known.depth <= depth) return known.value;
    if (depth > MOST_DEPTH) return [];
    const read = this.#readObject(value, (item, itemType) => this.read(item, itemType, depth + 1));
    this.#read.set(value, { value: read, depth });
    return read;
  }

  /** @type {(object: any, read: (item: any, type?: string) => unknown) => unknown} */
  #readObject(object, read) {
    const type = classOf(object);
    const all = (/** @type {any} */ items, itemType = "") =>
      Array.from(items.slice(0, this.#mostItems), (item) => read(item, itemType));
    if (type.item) return /^\[[^ZC[L]/.test(type.name) ? object : all(object, type.name[1]);
    if (typeof object.text === "string") return object.text;
    if (object.items) return all(object.items);
    if (isA(object, "java/util/HashSet") && object.map) return new Set(all(entriesOf(object.map).map(({ key }) => key)));
    if (object.buckets) return new Map(entriesOf(object).map(({ key, value }) => [read(key), read(value)]));
    if (isA(object, "java/lang/Enum")) return object.name?.text;
    if (object.captured) return HIDDEN;
    if (type.isOwn || type.name === "java/awt/Point")
      return Object.fromEntries(fieldsOf(object).map((field) => [field.name, read(object[field.property], field.type)]));
    if (BOXED_TYPES.has(type.name) || /\/(Atomic|Optional)/.test(type.name))
      return read(object.value, /Boolean/.test(type.name) ? "Z" : BOXED_TYPES.get(type.name));
    if (type.name === "java/math/BigInteger") return BigInt(textOf("A", object));
    if (type.name === "java/util/BitSet") return new Set(indexesOf(object.bits));
    if (isA(object, "java/util/Map$Entry")) return all([call(object, "getKey()"), call(object, "getValue()")]);
    try {
      if (isA(object, "java/util/Map")) return new Map(/** @type {any} */ (all(itemsOf(call(object, "entrySet()")))));
      if (isA(object, "java/util/Collection"))
        return isA(object, "java/util/Set") ? new Set(all(itemsOf(object))) : all(itemsOf(object));
    } catch (thrown) {
      // A view, such as a subList, can no longer be read once its list has changed.
      if (!isA(thrown, "java/lang/Throwable")) throw thrown;
    }
    return HIDDEN;
  }
}

/**
 * Lists the fields that the program has written. The names of those that javac adds have a $ in them.
 * @param {any} object
 */
export function fieldsOf(object) {
  const type = classOf(object);
  return type.instanceFields().filter(({ owner, name }) => owner.isOwn === type.isOwn && !name.includes("$"));
}
