// Reads values out of a program's memory, as the JavaScript values that are most like them.
// The insides of the containers are those of the pinned libc++.
import { IS_CUT, UNSET } from "../values.js";
import { aligned } from "./types.js";

/** @typedef {import("./types.js").Type} Type */

const [NULL, FREED, UNKNOWN] = ["NULL", "(freed)", "…"].map(Symbol.for);
const MOST_DEPTH = 7;
const decoder = new TextDecoder();

/** @param {number} code */
export function character(code) {
  return code >= 32 && code < 127 ? String.fromCharCode(code) : code;
}

export class Reader {
  /** What has been read since the memory last changed. Rows that are one in memory thus are one array here. @type {Map<number, {item: Type, value: unknown}>} */
  #lists = new Map();
  #depth = 0;
  #memory;
  #mostItems;
  #n;

  /**
   * @param {import("./memory.js").Memory} memory
   * @param {number} mostItems to read of one container
   * @param {number} n the board's size, beyond which the unused part of an array is left out; or Infinity
   */
  constructor(memory, mostItems, n) {
    this.#memory = memory;
    this.#mostItems = mostItems;
    this.#n = n;
  }

  forget() {
    this.#lists.clear();
  }

  /** @type {(type: Type, address: number) => unknown} */
  read(type, address) {
    this.#depth = 0;
    try {
      return this.#read(type, address);
    } catch {
      return UNKNOWN; // It is damaged, and points outside the memory.
    }
  }

  /** @type {(type: Type | undefined, address: number, isRow?: boolean) => unknown} */
  #read(type, address, isRow = false) {
    if (!type || this.#depth > MOST_DEPTH) return UNKNOWN;
    const { view } = this.#memory;
    if (type.size <= 8 && !type.fields && type.kind !== "array" && !(type.kind === "unsigned" && type.size === 1)) {
      if (this.#memory.isUnset(address, type.size)) return UNSET;
    }
    switch (type.kind) {
      case "bool":
        return view.getUint8(address) !== 0;
      case "char":
        return character(view.getInt8(address));
      case "int":
      case "unsigned":
        return this.#integer(address, type.size, type.kind === "int");
      case "float":
        return type.size === 4 ? view.getFloat32(address, true) : view.getFloat64(address, true);
      case "code":
        return () => {};
    }
    this.#depth++;
    const value = this.#composite(type, address, isRow);
    this.#depth--;
    return value;
  }

  /** @type {(address: number, size: number, isSigned: boolean) => number | bigint} */
  #integer(address, size, isSigned) {
    const { view } = this.#memory;
    if (size === 8) return exact(isSigned ? view.getBigInt64(address, true) : view.getBigUint64(address, true));
    const bits =
      (size === 4 ? view.getInt32(address, true) : size === 2 ? view.getInt16(address, true) : view.getInt8(address)) <<
      (32 - 8 * size);
    return isSigned ? bits >> (32 - 8 * size) : bits >>> (32 - 8 * size);
  }

  /** @type {(type: Type, address: number, isRow: boolean) => unknown} */
  #composite(type, address, isRow) {
    const memory = this.#memory;
    const [item, fields] = [type.item(), type.fields ?? []];
    const word = (/** @type {number} */ index) => memory.word(address + 4 * index);
    switch (type.kind) {
      case "record":
        return Object.fromEntries(fields.map((field) => [field.name, this.#read(field.type, address + field.offset)]));
      case "tuple":
        return fields.map((field) => this.#read(field.type, address + field.offset));
      case "string": {
        const last = memory.bytes[address + 11]; // A short string lies in the object itself, and this is its length.
        const [start, length] = last < 0x80 ? [address, last] : [word(0), word(1)];
        return decoder.decode(memory.bytes.subarray(start, start + Math.min(length, 10 * this.#mostItems)));
      }
      case "bits":
        return this.#several(word(1), (i) => ((memory.word(word(0) + 4 * (i >> 5)) >> i) & 1) === 1);
      case "bitset":
        return this.#several(type.length ?? 0, (i) => (word(i >> 5) >> i) & 1);
    }
    if (!item) return UNKNOWN;
    switch (type.kind) {
      case "array":
        return this.#array(item, address, type.length ?? 0, isRow);
      case "pointer":
        return this.#pointed(item, word(0), isRow);
      case "vector":
        return this.#once(item, word(0), () =>
          this.#several((word(1) - word(0)) / item.size, (i) => this.#read(item, word(0) + i * item.size)),
        );
    }
    const items = this.#itemAddresses(type.kind, item, address).map((at) => this.#read(item, at));
    if (type.kind.endsWith("map")) return new Map(/** @type {[unknown, unknown][]} */ (items));
    return /\bset$/.test(type.kind) ? new Set(items) : items;
  }

  /** @type {(kind: string, item: Type, address: number) => number[]} */
  #itemAddresses(kind, item, address) {
    const word = (/** @type {number} */ at) => this.#memory.word(at);
    /** @type {(count: number, first: number, next: (node: number) => number, links: number) => number[]} */
    const follow = (count, first, next, links) => {
      let node = first;
      return this.#several(count, (i) => {
        if (i > 0) node = next(node);
        return node + aligned(links, item.align);
      });
    };
    if (kind === "deque") {
      const perBlock = item.size < 256 ? Math.floor(4096 / item.size) : 16;
      const place = (/** @type {number} */ i) =>
        word(word(address + 4) + 4 * Math.floor(i / perBlock)) + (i % perBlock) * item.size;
      return this.#several(word(address + 20), (i) => place(word(address + 16) + i));
    }
    if (kind === "list") return follow(word(address + 8), word(address + 4), (node) => word(node + 4), 8);
    if (kind.startsWith("hashed")) return follow(word(address + 12), word(address + 8), word, 8);
    // A node of a tree starts with its left child, its right child, its parent and its colour.
    /** @type {(node: number) => number} */
    const leftmost = (node) => (word(node) ? leftmost(word(node)) : node);
    /** @type {(node: number) => number} */
    const above = (node) => (word(word(node + 8)) === node ? word(node + 8) : above(word(node + 8)));
    return follow(word(address + 8), word(address), (node) => (word(node + 4) ? leftmost(word(node + 4)) : above(node)), 13);
  }

  /**
   * A pointer is shown as what it points to: the items from there to the end of their block.
   * @type {(item: Type, address: number, isRow: boolean) => unknown}
   */
  #pointed(item, address, isRow) {
    if (address === 0) return NULL;
    const block = this.#memory.blockAt(address, item.size);
    if (block?.isGone) return FREED;
    if (!block)
      return item.kind === "char" ? this.#memory.text(address) : item.kind === "array" ? UNKNOWN : this.#read(item, address);
    const length = Math.floor((block.start + block.size - address) / item.size);
    const isSingle = length === 1 && (block.owner !== undefined || item.kind === "record") && item.kind !== "array";
    return isSingle ? this.#read(item, address) : this.#array(item, address, length, isRow);
  }

  /** @type {(item: Type, address: number, length: number, isRow: boolean) => unknown} */
  #array(item, address, length, isRow) {
    return this.#once(item, address, () => {
      const bytes = this.#memory.bytes.subarray(address, address + length * item.size);
      // Characters that end with a 0 are a text. With spaces among them, they more likely are squares.
      const textEnd = item.kind === "char" ? bytes.findIndex((byte) => byte <= 32 || byte >= 127) : -1;
      if (textEnd > 0 && bytes[textEnd] === 0) return decoder.decode(bytes.subarray(0, textEnd));
      const isGrid = item.kind === "array" || item.kind === "pointer";
      const shown = this.#usedLength(bytes, item.size, isGrid || isRow ? this.#n + 1 : 2 * this.#n + 1);
      return Object.assign(
        this.#several(shown, (i) => this.#read(item, address + i * item.size, isGrid)),
        { [IS_CUT]: shown < length },
      );
    });
  }

  /**
   * An array is often made for the largest board. The equal items at its end are left out, as far as a board of this size has no use for them.
   * @type {(bytes: Uint8Array, size: number, needed: number) => number}
   */
  #usedLength(bytes, size, needed) {
    if (bytes.length <= (needed + 1) * size) return bytes.length / size;
    const looked = Math.min(bytes.length, (this.#mostItems + 2) * size, (needed + 2) * size + 4096);
    let end = looked - size;
    while (end > needed * size && bytes[end - 1] === bytes[end - 1 + size]) end--;
    return end > needed * size ? Math.ceil(end / size) + 1 : needed;
  }

  /** @type {(item: Type, address: number, read: () => unknown) => unknown} */
  #once(item, address, read) {
    const known = this.#lists.get(address);
    if (known?.item === item && address !== 0) return known.value;
    const value = read();
    this.#lists.set(address, { item, value });
    return value;
  }

  /**
   * Reads one item more than will be shown, so that a longer container is known to be cut.
   * @template T
   * @param {number} count
   * @param {(index: number) => T} read
   */
  #several(count, read) {
    const items = [];
    for (let i = 0; i < count && i <= this.#mostItems; i++) items.push(read(i));
    return items;
  }
}

/**
 * Equal numbers must be one value, whatever their type.
 * @param {bigint} number
 */
export function exact(number) {
  return Number.isSafeInteger(Number(number)) ? Number(number) : number;
}
