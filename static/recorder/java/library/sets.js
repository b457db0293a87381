// The sets. As in the JDK, each is the keys of a map. A BitSet is one large number.
import { box, call, classOf, construct, exception, hashOf, notNull, string } from "../machine/objects.js";
import { keyAt, PLACES, parametersFor } from "./sorted.js";
import { stream } from "./steps.js";

/** @typedef {import("../machine/classes.js").Body} Body */

/** @type {(mapClass: string, parameters: string[]) => Record<string, Body>} */
function constructors(mapClass, parameters) {
  const start =
    (/** @type {string} */ key) =>
    (/** @type {any} */ self, /** @type {unknown[]} */ ...args) =>
      Object.assign(self, { map: construct(mapClass, key, ...args) });
  return {
    ...Object.fromEntries(parameters.map((key) => [`<init>${key}`, start(key)])),
    "<init>(Collection)"(self, items) {
      if (parameters.includes("(int)")) start("(int)")(self, Math.ceil(Math.max(call(items, "size()"), 12) / 0.75));
      else start("()")(self);
      call(self, "addAll(Collection)", items);
    },
  };
}

/** @type {Record<string, Body>} */
const keys = {
  "size()": ({ map }) => call(map, "size()"),
  "contains(Object)": ({ map }, item) => call(map, "containsKey(Object)", item),
  "add(Object)": (self, item) => call(self.map, "put(Object,Object)", item, self) === null,
  "remove(Object)": ({ map }, item) => call(map, "remove(Object)", item) !== null,
  "clear()": ({ map }) => call(map, "clear()"),
  "iterator()": ({ map }) => call(call(map, "keySet()"), "iterator()"),
};

/** @type {(from: number, to?: number) => bigint} */
function mask(from, to) {
  if (from < 0 || (to !== undefined && to < from))
    throw exception("IndexOutOfBoundsException", to === undefined ? `bitIndex < 0: ${from}` : undefined);
  return ((1n << BigInt((to ?? from + 1) - from)) - 1n) << BigInt(from);
}

/** @param {bigint} bits */
export const indexesOf = (bits) => [...bits.toString(2)].reverse().flatMap((digit, index) => (digit === "1" ? [index] : []));

/** @type {(name: string, change: (bits: bigint, mask: bigint) => bigint, withSet: string) => [string, Body][]} */
const changes = (name, change, withSet) => [
  [`${name}(int)`, (self, index) => Object.assign(self, { bits: change(self.bits, mask(index)) })],
  [`${name}(int,int)`, (self, from, to) => Object.assign(self, { bits: change(self.bits, mask(from, to)) })],
  [`${withSet}(BitSet)`, (self, other) => Object.assign(self, { bits: change(self.bits, notNull(other).bits) })],
];

/** @type {(bits: bigint, from: number) => number} */
function nextBit(bits, from) {
  const rest = bits & -mask(from);
  return rest === 0n ? -1 : (rest & -rest).toString(2).length - 1;
}

/** @type {Body} */
const clear = (self) => Object.assign(self, { bits: 0n });

const HASHED = ["()", "(int)", "(int,float)"];

/** @type {import("./text.js").Classes} */
export const sets = {
  "java/util/HashSet": {
    extends: "java/util/AbstractSet",
    implements: ["java/lang/Cloneable", "java/io/Serializable"],
    fields: { map: null },
    methods: {
      ...keys,
      ...constructors("java/util/HashMap", HASHED),
      "clone()": (self) => Object.assign(classOf(self).create(), self, { map: call(self.map, "clone()") }),
    },
  },
  "java/util/LinkedHashSet": { extends: "java/util/HashSet", methods: constructors("java/util/LinkedHashMap", HASHED) },
  "java/util/TreeSet": {
    extends: "java/util/AbstractSet",
    implements: ["java/util/NavigableSet"],
    fields: { map: null },
    methods: {
      ...keys,
      ...constructors("java/util/TreeMap", ["()", "(Comparator)"]),
      ...Object.fromEntries(
        Object.keys(PLACES).map((place) => [
          place + parametersFor(place),
          (/** @type {any} */ { map }, /** @type {any} */ key) => keyAt(map, place, key),
        ]),
      ),
    },
  },
  "java/util/BitSet": {
    extends: "java/lang/Object",
    implements: ["java/lang/Cloneable"],
    methods: {
      "<init>()": clear,
      "<init>(int)": clear,
      "clear()": clear,
      ...Object.fromEntries([
        ...changes("set", (bits, chosen) => bits | chosen, "or"),
        ...changes("clear", (bits, chosen) => bits & ~chosen, "andNot"),
        ...changes("flip", (bits, chosen) => bits ^ chosen, "xor"),
      ]),
      "and(BitSet)": (self, other) => Object.assign(self, { bits: self.bits & notNull(other).bits }),
      "set(int,boolean)": (self, index, value) => call(self, value ? "set(int)" : "clear(int)", index),
      "get(int)": ({ bits }, index) => (bits & mask(index)) !== 0n,
      "isEmpty()": ({ bits }) => bits === 0n,
      "intersects(BitSet)": ({ bits }, other) => Boolean(bits & notNull(other).bits),
      "cardinality()": ({ bits }) => indexesOf(bits).length,
      "length()": ({ bits }) => (bits === 0n ? 0 : bits.toString(2).length),
      "nextSetBit(int)": ({ bits }, from) => nextBit(bits, from),
      "nextClearBit(int)": ({ bits }, from) => nextBit(~BigInt(bits), from),
      "stream()": ({ bits }) => stream("I", indexesOf(bits)),
      "equals(Object)": ({ bits }, other) => bits === other?.bits,
      "toString()": ({ bits }) => string(`{${indexesOf(bits).join(", ")}}`),
      "hashCode()"({ bits }) {
        let hash = 1234n;
        for (let word = 0n; bits >> (64n * word); word++) hash ^= BigInt.asIntN(64, bits >> (64n * word)) * (word + 1n);
        return hashOf(box("J", BigInt.asIntN(64, hash)));
      },
    },
  },
};
