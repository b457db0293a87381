// Mends the methods of TeaVM's library that do not do what the JDK's do.
import { call, callStatic, checkStore, classOf, exception, itemsOf, newArray, notNull, string } from "../machine/objects.js";
import { sort } from "./sorting.js";
import { arrayStreams } from "./streams.js";
import { textOf } from "./text.js";
import { unchangingList } from "./unchanging.js";

/** A range may go past the end of the array, and is then filled up. @type {(array: any, from: number, to: number) => any} */
function copyRange(array, from, to) {
  if (from > to) throw exception("IllegalArgumentException", `${from} > ${to}`);
  const copy = newArray(classOf(notNull(array)), to - from);
  callStatic("java/lang/System", "arraycopy(Object,int,Object,int,int)", array, from, copy, 0, Math.min(array.length, to) - from);
  return copy;
}

/** @type {(array: any, from: number, to: number, value: any) => void} */
function fill(array, from, to, value) {
  if (from > to) throw exception("IllegalArgumentException", `fromIndex(${from}) > toIndex(${to})`);
  if (from < 0 || to > notNull(array).length)
    throw exception("ArrayIndexOutOfBoundsException", `Array index out of range: ${from < 0 ? from : to}`);
  if (Array.isArray(array) && from < to) checkStore(array, value);
  array.fill(value, from, to);
}

/** @type {(name: string, type: string) => import("../machine/classes.js").Written} */
const optional = (name, type) => ({
  methods: {
    "toString()": (self) => string(call(self, "isPresent()") ? `${name}[${textOf(type, self.value)}]` : `${name}.empty`),
  },
});

/** @param {any} number */
function hashOfBigInteger({ sign, digits, numberLength }) {
  return Math.imul(
    sign,
    digits
      .slice(0, numberLength)
      .reduceRight((/** @type {number} */ hash, /** @type {number} */ digit) => (Math.imul(hash, 31) + digit) | 0, 0),
  );
}

const ITEM_TYPES = ["boolean", "byte", "char", "short", "int", "long", "float", "double", "Object"];

/** @type {import("./text.js").Classes} */
export const mends = {
  "java/util/Arrays": {
    methods: {
      ...arrayStreams,
      "static sort(Object[],Comparator)": (array, comparator) => sort(notNull(array), comparator),
      ...Object.fromEntries(
        ITEM_TYPES.flatMap((type) => [
          [`static copyOfRange(${type}[],int,int)`, copyRange],
          [`static fill(${type}[],int,int,${type})`, fill],
        ]),
      ),
    },
  },
  "java/util/Collections": {
    methods: {
      "static unmodifiableList(List)": unchangingList,
      "static sort(List)": (list) => call(list, "sort(Comparator)", null),
      "static sort(List,Comparator)": (list, comparator) => call(list, "sort(Comparator)", comparator),
      "static shuffle(List,Random)"(list, generator) {
        for (let count = call(list, "size()"); count > 1; count--) {
          callStatic("java/util/Collections", "swap(List,int,int)", list, count - 1, call(generator, "nextInt(int)", count));
        }
      },
      "static rotate(List,int)"(list, distance) {
        const items = itemsOf(list);
        for (const [i, item] of items.entries())
          call(list, "set(int,Object)", (i + (distance % items.length) + items.length) % items.length, item);
      },
    },
  },
  "java/util/List": {
    methods: {
      "sort(Comparator)"(list, comparator) {
        for (const [i, item] of sort(itemsOf(list), comparator).entries()) call(list, "set(int,Object)", i, item);
      },
    },
  },
  "java/util/Objects": {
    methods: {
      "static requireNonNull(Object)"(object) {
        if (object === null) throw exception("NullPointerException", null);
        return object;
      },
    },
  },
  "java/math/BigInteger": { methods: { "hashCode()": hashOfBigInteger } },
  ...Object.fromEntries(
    Object.entries({ Optional: "A", OptionalInt: "I", OptionalLong: "J", OptionalDouble: "D" }).map(([name, type]) => [
      `java/util/${name}`,
      optional(name, type),
    ]),
  ),
};
