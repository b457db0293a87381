// Takes snapshots of values. Equal snapshots share one number, so comparing numbers finds a change.

export const VARIABLE_ITEMS = 150;
export const ANSWER_ITEMS = 20_000;
/** What a variable in C holds until it is given a value. */
export const UNSET = Symbol("?");
/** Marks a list that is only the start of a longer one. */
export const IS_CUT = Symbol();
const NEGATIVE_INDEXES = ["-1", "-2", "-3", "-4", "-5", "-6", "-7"];
const MOST_DEPTH = 6;
const MOST_VISITS = 2_000_000;
// The snapshots must fit in a response, whose header may have 16 MB.
const MOST_BYTES = 8_000_000;

/** @typedef {{kind?: string, text?: string, items?: number[], cut?: boolean, shared?: boolean}} Snapshot */

/** A table of snapshots. Number 0 stands for no value. */
export class Values {
  /** @type {Snapshot[]} */
  table = [{}];
  /** @type {Map<unknown, number>} */
  #primitives = new Map();
  /** @type {Map<string, number>} */
  #containers = new Map();
  /** @type {WeakMap<object, number>} */
  #latest = new WeakMap();
  #visits = 0;
  #bytes = 0;
  #neverChange;

  /** @param {{neverChange?: boolean}} promise that a value which has changed is always another object, so that none need be read twice */
  constructor({ neverChange = false } = {}) {
    this.#neverChange = neverChange;
  }

  isFull() {
    return this.#bytes > MOST_BYTES;
  }

  /** @param {unknown} value */
  add(value, mostItems = VARIABLE_ITEMS) {
    this.#visits = 0;
    return this.#add(value, mostItems, 0);
  }

  /**
   * @param {unknown} value
   * @param {number} mostItems
   * @param {number} depth
   * @returns {number}
   */
  #add(value, mostItems, depth) {
    if (typeof value === "function") return 0;
    if (typeof value !== "object" || value === null) {
      return this.#primitive(typeof value === "string" ? value.slice(0, mostItems * 10) : value);
    }
    const latest = this.#latest.get(value) ?? 0;
    if (latest && this.#neverChange) return latest;
    if (depth > MOST_DEPTH || ++this.#visits > MOST_VISITS) return this.#primitive(Symbol.for("…"));
    const [kind, all] = depth === 0 && mostItems === VARIABLE_ITEMS && hasNegativeIndex(value) ? fields(value) : contents(value);
    const items = [];
    for (let i = 0; i < all.length && i < mostItems; i++) items.push(this.#add(all[i], mostItems, depth + 1));
    const cut = all.length > items.length || Reflect.get(value, IS_CUT) === true;
    const shared = kind === "list" && Array.isArray(all[0]) && all[0] === all[1];

    // Most containers are unchanged since their last snapshot, and comparing with that is quicker than building a key.
    const before = this.table[latest];
    if (before.cut === cut && before.shared === shared && sameNumbers(before.items ?? [], items)) return latest;
    const key = `${kind} ${cut} ${shared} ${items}`;
    const number = this.#containers.get(key) ?? this.#append({ kind, items, cut, shared });
    this.#containers.set(key, number);
    this.#latest.set(value, number);
    return number;
  }

  /** @param {Snapshot} snapshot */
  #append(snapshot) {
    this.#bytes += 64 + 7 * (snapshot.items?.length ?? 0) + (snapshot.text?.length ?? 0);
    return this.table.push(snapshot) - 1;
  }

  /** @param {unknown} value */
  #primitive(value) {
    let number = this.#primitives.get(value);
    if (!number) {
      number = this.#append({ kind: kindOf(value), text: typeof value === "symbol" ? value.description : String(value) });
      this.#primitives.set(value, number);
    }
    return number;
  }
}

/** @param {unknown} value */
function kindOf(value) {
  if (value === null || value === undefined || value === UNSET) return "none";
  if (Number.isInteger(value) || typeof value === "bigint") return "int";
  if (typeof value === "boolean") return "bool";
  return typeof value === "string" ? "string" : "other";
}

/**
 * Returns a container's kind and its items. Keys and values alternate. No getter is run.
 * @param {object} value
 * @returns {[string, ArrayLike<unknown>]}
 */
export function contents(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return ["list", /** @type {unknown[]} */ (value)];
  if (value instanceof Set) return ["set", [...value]];
  if (value instanceof Map) return ["map", [...value].flat()];
  return fields(value);
}

/**
 * @param {object} value
 * @returns {[string, unknown[]]}
 */
function fields(value) {
  const all = Object.keys(value).map((key) => [key, Object.getOwnPropertyDescriptor(value, key)?.value]);
  return ["object", all.filter(([, field]) => typeof field !== "function").flat()];
}

/**
 * Reports whether an array has been given a field such as -1, as `diagonals[r - c] = true` does.
 * @param {object} value
 */
function hasNegativeIndex(value) {
  return Array.isArray(value) && NEGATIVE_INDEXES.some((index) => Object.hasOwn(value, index));
}

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function sameNumbers(a, b) {
  return a.length === b.length && a.every((number, i) => number === b[i]);
}
