// The steps of streams. Each stream is a JavaScript generator, which like the JDK's takes one item through every step before it asks for the next.
// The streams of objects and of numbers share their code, since only the names of their functions differ.
import { compare, wrapLong } from "../machine/arithmetic.js";
import { library } from "../machine/classes.js";
import { apply, box, call, callStatic, checkStore, construct, create, exception, newArray, notNull } from "../machine/objects.js";
import { listOf } from "./lists.js";
import { order, sort } from "./sorting.js";
import { unchangingList } from "./unchanging.js";

/**
 * @typedef {import("../machine/classes.js").Body} Body
 * @typedef {"A" | "I" | "J" | "D"} Type That of a stream's items. A is any object.
 */

/** For each type: what the names of its classes start with, and how a program writes it. */
export const NAMES = { A: ["", "Object"], I: ["Int", "int"], J: ["Long", "long"], D: ["Double", "double"] };

/**
 * @param {Type} type
 * @param {Iterable<any>} items
 * @param {() => number} [size] if it can be known, count gives it without running any step, as the JDK's does
 */
export const stream = (type, items, size) => create(`java/util/stream/${NAMES[type][0]}Stream`, { type, flow: items, size });

/** Takes a stream's items, which can be done only once. @type {(self: any) => Iterable<any>} */
export function use(self) {
  if (notNull(self).isUsed) throw exception("IllegalStateException", "stream has already been operated upon or closed");
  self.isUsed = true;
  return self.flow;
}

/** @type {(steps: (items: Iterable<any>, ...args: any[]) => Iterable<any>, type?: Type, keepsSize?: boolean) => Body} */
const step =
  (steps, type, keepsSize) =>
  (self, ...args) =>
    stream(type ?? self.type, steps(use(self), ...args), keepsSize ? self.size : undefined);

/** @type {(type: Type | undefined, convert: (item: any, argument: any) => any) => Body} */
export const mapping = (type, convert) =>
  step(
    function* (items, argument) {
      for (const item of items) yield convert(item, argument);
    },
    type,
    true,
  );

/** @type {(type?: Type) => Body} */
const flatMapping = (type) =>
  step(function* (items, expand) {
    for (const item of items) {
      const inner = apply(expand, item);
      if (inner) yield* use(inner);
    }
  }, type);

/** @type {(type: Type, value: any) => any} */
function optional(type, value) {
  const [name, spelt] = NAMES[type];
  return value === undefined
    ? callStatic(`java/util/Optional${name}`, "empty()")
    : callStatic(`java/util/Optional${name}`, `of(${spelt})`, value);
}

/** @type {(items: Iterable<any>, join: (one: any, other: any) => any, start?: any) => any} */
function fold(items, join, start) {
  for (const item of items) start = start === undefined ? item : join(start, item);
  return start;
}

/** @type {(self: any, test: any, outcome: boolean) => boolean} */
function hasOne(self, test, outcome) {
  for (const item of use(self)) if (Boolean(apply(test, item)) === outcome) return true;
  return false;
}

/** @type {(items: Iterable<any>, count: bigint) => Iterable<any>} */
function* limit(items, count) {
  for (const item of count > 0n ? items : []) {
    yield item;
    if (--count === 0n) return;
  }
}

/** @param {Type} type */
function common(type) {
  const [name, spelt] = NAMES[type];
  const [test, action, change, join] = ["Predicate", "Consumer", "UnaryOperator", "BinaryOperator"].map((kind) => name + kind);
  const boxed = (/** @type {any} */ item) => (type === "A" ? item : box(type, item));
  /** @type {Body} */
  const sorted = step(
    function* (items, comparator = null) {
      for (const item of sort([...items].map(boxed), comparator)) yield type === "A" ? item : item.value;
    },
    undefined,
    true,
  );
  /** @type {Body} */
  const first = (self) => optional(type, [...limit(use(self), 1n)][0]);
  /** @type {Body} */
  const forEach = (self, act) => {
    for (const item of use(self)) apply(act, item);
  };
  return /** @type {Record<string, Body>} */ ({
    [`filter(${test})`]: step(function* (items, keeps) {
      for (const item of items) if (apply(keeps, item)) yield item;
    }),
    [`takeWhile(${test})`]: step(function* (items, keeps) {
      for (const item of items) {
        if (!apply(keeps, item)) return;
        yield item;
      }
    }),
    "distinct()": step(function* (items) {
      const seen = construct("java/util/HashSet", "()");
      for (const item of items) if (call(seen, "add(Object)", boxed(item))) yield item;
    }),
    "limit(long)": (self, count) =>
      stream(type, limit(use(self), notNegative(count)), self.size && (() => Math.min(self.size(), Number(count)))),
    "skip(long)": (self, count) =>
      stream(type, skip(use(self), notNegative(count)), self.size && (() => Math.max(self.size() - Number(count), 0))),
    "sorted()": sorted,
    "sorted(Comparator)": sorted,
    "sequential()": (self) => self,
    [`peek(${action})`]: mapping(type, (item, act) => {
      apply(act, item);
      return item;
    }),
    [`map(${type === "A" ? "Function" : change})`]: mapping(type, (item, convert) => apply(convert, item)),
    [`flatMap(${name}Function)`]: flatMapping(type),
    [`mapToObj(${name}Function)`]: mapping("A", (item, convert) => apply(convert, item)),
    ...Object.fromEntries(
      /** @type {const} */ (["I", "J", "D"]).flatMap((other) => [
        [`mapTo${NAMES[other][0]}(${name}To${NAMES[other][0]}Function)`, mapping(other, (item, convert) => apply(convert, item))],
        [`flatMapTo${NAMES[other][0]}(Function)`, flatMapping(other)],
      ]),
    ),
    "boxed()": mapping("A", boxed),

    [`forEach(${action})`]: forEach,
    [`forEachOrdered(${action})`]: forEach,
    [`anyMatch(${test})`]: (self, fits) => hasOne(self, fits, true),
    [`noneMatch(${test})`]: (self, fits) => !hasOne(self, fits, true),
    [`allMatch(${test})`]: (self, fits) => !hasOne(self, fits, false),
    "findFirst()": first,
    "findAny()": first,
    "count()"(self) {
      const items = use(self);
      return BigInt(self.size?.() ?? fold(items, (count) => count + 1, 0));
    },
    [`reduce(${join})`]: (self, joiner) =>
      optional(
        type,
        fold(use(self), (one, other) => apply(joiner, one, other)),
      ),
    [`reduce(${spelt},${join})`]: (self, start, joiner) => fold(use(self), (one, other) => apply(joiner, one, other), start),
    [`collect(Supplier,${type === "A" ? "BiConsumer" : `Obj${action}`},BiConsumer)`](self, make, add) {
      const result = apply(make);
      for (const item of use(self)) apply(add, result, item);
      return result;
    },
    "toArray()": (self) =>
      filled(use(self), (length) => newArray(library.need(type === "A" ? "[Ljava/lang/Object;" : `[${type}`), length)),
  });
}

/** @param {bigint} count */
function notNegative(count) {
  if (count < 0n) throw exception("IllegalArgumentException", String(count));
  return count;
}

/** @type {(items: Iterable<any>, count: bigint) => Iterable<any>} */
function* skip(items, count) {
  for (const item of items) if (count-- <= 0n) yield item;
}

/** @type {(items: Iterable<any>, makeArray: (length: number) => any) => any} */
function filled(items, makeArray) {
  const all = [...items];
  const array = makeArray(all.length);
  for (const [i, item] of all.entries()) {
    if (Array.isArray(array)) checkStore(array, item);
    array[i] = item;
  }
  return array;
}

/** @type {(sign: number) => Body} */
const extreme = (sign) => (self, comparator) => {
  const isBetter = (/** @type {any} */ one, /** @type {any} */ other) =>
    sign * (comparator ? order(comparator, one, other) : compare(one, other)) >= 0;
  return optional(
    self.type,
    fold(use(self), (best, item) => (isBetter(best, item) ? best : item)),
  );
};

/** @type {(add: (one: any, other: any) => any, zero: unknown) => Record<string, Body>} */
const ofWholeNumbers = (add, zero) => ({
  "sum()": (self) => fold(use(self), add, zero),
  "min()": extreme(-1),
  "max()": extreme(1),
  "asLongStream()": mapping("J", BigInt),
  "asDoubleStream()": mapping("D", Number),
  "average()"(self) {
    const all = [...use(self)];
    return optional(
      "D",
      all.length > 0 ? Number(wrapLong(fold(all.map(BigInt), (one, other) => one + other))) / all.length : undefined,
    );
  },
});

/** @type {Record<Type, Record<string, Body>>} */
const OWN_METHODS = {
  A: {
    "min(Comparator)": extreme(-1),
    "max(Comparator)": extreme(1),
    "collect(Collector)": (self, collector) => notNull(collector).gather([...use(self)]),
    "toList()": (self) => unchangingList(listOf([...use(self)])),
    "toArray(IntFunction)": (self, make) => filled(use(self), (length) => apply(make, length)),
  },
  I: ofWholeNumbers((one, other) => (one + other) | 0, 0),
  J: ofWholeNumbers((one, other) => wrapLong(one + other), 0n),
  D: {},
};

/** Returns what can be done with a stream. @type {(type: Type) => Record<string, Body>} */
export const stepsOf = (type) => ({ ...common(type), ...OWN_METHODS[type] });
