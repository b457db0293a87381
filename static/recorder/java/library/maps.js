// HashMap and LinkedHashMap, with the JDK's buckets, so that a loop over one has the JDK's order.
import { apply, areEqual, call, classOf, create, exception, hashOf, isA, itemsOf, iterate, notNull } from "../machine/objects.js";
import { lacking, run } from "../machine/run.js";
import { checkUnchanged, noSuchElement } from "./lists.js";

/**
 * @typedef {import("../machine/classes.js").Body} Body
 * @typedef {{key: any, value: any, hash: number}} Entry
 */

// The JDK turns a bucket into a tree when it has this many entries, unless the table is still small.
const [MOST_IN_BUCKET, SMALL_TABLE] = [8, 64];

/** @param {number} wanted */
const tableLength = (wanted) => 2 ** Math.ceil(Math.log2(Math.max(wanted, 1)));

/** @type {(self: any, capacity?: number, loadFactor?: number) => void} */
function start(self, capacity, loadFactor = 0.75) {
  if (capacity !== undefined && capacity < 0)
    throw exception("IllegalArgumentException", `Illegal initial capacity: ${capacity}`);
  const order = isA(self, "java/util/LinkedHashMap") ? new Set() : null;
  // The table is made at the first put. Until then the threshold holds its length, or 0 for the usual length.
  Object.assign(self, {
    buckets: [],
    count: 0,
    threshold: capacity === undefined ? 0 : tableLength(capacity),
    loadFactor,
    order,
  });
}

/** @param {any} self */
function grow(self) {
  const [entries, length] = [self.buckets.flat(), 2 * self.buckets.length || self.threshold || 16];
  run.limits.allocate(length);
  self.buckets = Array.from({ length }, () => []);
  self.threshold = Math.floor(length * self.loadFactor);
  for (const entry of entries) bucketOf(self, entry.hash).push(entry);
}

/** @type {(self: any, hash: number) => Entry[]} */
const bucketOf = ({ buckets }, hash) => buckets[hash & (buckets.length - 1)] ?? [];

/** @param {any} key */
function spreadHash(key) {
  const hash = hashOf(key);
  return hash ^ (hash >>> 16);
}

/** @type {(self: any, key: any, hash?: number) => Entry | undefined} */
function find(self, key, hash = spreadHash(key)) {
  for (const entry of bucketOf(self, hash)) if (entry.hash === hash && areEqual(key, entry.key)) return entry;
  return undefined;
}

/**
 * The methods that compute a value put its entry first in the bucket, and leave the table to grow at the next change.
 * @type {(self: any, entry: Entry, isComputed: boolean) => void}
 */
function add(self, fields, isComputed) {
  const [entry, bucket] = [create("java/util/HashMap$Node", fields), bucketOf(self, fields.hash)];
  const length = isComputed ? bucket.unshift(entry) + 1 : bucket.push(entry);
  self.order?.add(entry);
  self.modCount++;
  if (length > MOST_IN_BUCKET && self.buckets.length < SMALL_TABLE) grow(self);
  else if (length > MOST_IN_BUCKET) self.hasTree = 1;
  if (++self.count > self.threshold && !isComputed) grow(self);
  const [eldest] = self.order ?? [];
  if (eldest && call(self, "removeEldestEntry(Map$Entry)", eldest)) remove(self, eldest);
}

/** @type {(self: any, entry: Entry | undefined) => any} */
function remove(self, entry) {
  if (!entry) return null;
  const bucket = bucketOf(self, entry.hash);
  bucket.splice(bucket.indexOf(entry), 1);
  self.order?.delete(entry);
  self.modCount++;
  self.count--;
  return entry.value;
}

/** @type {(self: any, key: any, value: any) => any} */
function put(self, key, value) {
  const hash = spreadHash(key);
  if (self.buckets.length === 0) grow(self);
  const entry = find(self, key, hash);
  const old = entry ? entry.value : null;
  if (entry) entry.value = value;
  else add(self, { key, value, hash }, false);
  return old;
}

/** @type {(self: any, other: any) => any} */
function putAll(self, other) {
  const entries = itemsOf(call(other, "entrySet()"));
  if (self.buckets.length > 0) while (entries.length > self.threshold) grow(self);
  else if (entries.length > 0) self.threshold = Math.max(self.threshold, tableLength(entries.length / self.loadFactor));
  for (const entry of entries) put(self, call(entry, "getKey()"), call(entry, "getValue()"));
  return self;
}

/** @type {(self: any, key: any, valueAfter: (old: any) => any, keepsNull?: boolean) => any} */
function compute(self, key, valueAfter, keepsNull = false) {
  const hash = spreadHash(key);
  if (self.count > self.threshold || self.buckets.length === 0) grow(self);
  const [entry, changes] = [find(self, key, hash), self.modCount];
  const value = valueAfter(entry ? entry.value : null);
  checkUnchanged(self, changes);
  if (value === null && !keepsNull) remove(self, entry);
  else if (entry) entry.value = value;
  else if (value !== null) add(self, { key, value, hash }, true);
  return value;
}

/** Returns the entries of any of our maps, in the order of a loop over it unless a bucket is a tree. @type {(map: any) => Entry[]} */
export const entriesOf = (map) => (map.buckets && !map.order ? map.buckets.flat() : [...(map.order ?? map.entries)]);

/** Unlike an iterator, forEach looks for a change after the last entry too. @type {(map: any, view: any, act: (item: any) => void) => void} */
function forEach(map, view, act) {
  const changes = map.modCount;
  for (const item of iterate(view)) act(item);
  checkUnchanged(map, changes);
}

/** @type {(part: "key" | "value" | "") => Record<string, Body>} */
const viewOf = (part) => ({
  "size()": ({ map }) => call(map, "size()"),
  "forEach(Consumer)": (self, action) => forEach(self.map, self, (item) => apply(action, item)),
  "iterator()"({ map }) {
    if (map.hasTree && !map.order) throw lacking("the order of a hash table in which many keys collide");
    return create("java/util/HashMap$Iterator", { map, part, entries: entriesOf(map), changes: map.modCount });
  },
});

/** A TreeMap has these too. @type {Record<string, Body>} */
export const mapViews = {
  "forEach(BiConsumer)": (map, action) => forEach(map, call(map, "entrySet()"), ({ key, value }) => apply(action, key, value)),
  "entrySet()": (map) => create("java/util/HashMap$EntrySet", { map }),
  "keySet()": (map) => create("java/util/HashMap$KeySet", { map }),
  "values()": (map) => create("java/util/HashMap$Values", { map }),
};

/** @type {Record<string, Body>} */
const constructors = {
  "<init>()": start,
  "<init>(int)": start,
  "<init>(int,float)": start,
  "<init>(Map)"(self, other) {
    start(self);
    putAll(self, other);
  },
};

/** @type {import("./text.js").Classes} */
export const maps = {
  "java/util/HashMap": {
    extends: "java/util/AbstractMap",
    implements: ["java/lang/Cloneable", "java/io/Serializable"],
    fields: { buckets: null, order: null, count: 0, threshold: 0, loadFactor: 0, modCount: 0, hasTree: 0 },
    methods: {
      ...constructors,
      ...mapViews,
      "size()": ({ count }) => count,
      "get(Object)": (self, key) => find(self, key)?.value ?? null,
      "containsKey(Object)": (self, key) => find(self, key) !== undefined,
      "put(Object,Object)": put,
      "putAll(Map)": putAll,
      "remove(Object)": (self, key) => remove(self, find(self, key)),
      "computeIfAbsent(Object,Function)": (self, key, make) =>
        compute(self, key, (old) => old ?? call(make, "apply(Object)", key), true),
      "compute(Object,BiFunction)": (self, key, change) =>
        compute(self, key, (old) => call(change, "apply(Object,Object)", key, old)),
      "merge(Object,Object,BiFunction)": (self, key, value, join) =>
        compute(self, key, (old) => (old === null ? notNull(value) : call(join, "apply(Object,Object)", old, notNull(value)))),
      "clear()"(self) {
        self.order?.clear();
        Object.assign(self, { buckets: self.buckets.map(() => []), count: 0, hasTree: 0, modCount: self.modCount + 1 });
      },
      "clone()"(self) {
        const copy = Object.assign(classOf(self).create(), self, { hasTree: 0 });
        constructors["<init>(Map)"](copy, self);
        return copy;
      },
    },
  },
  "java/util/LinkedHashMap": {
    extends: "java/util/HashMap",
    implements: ["java/util/SequencedMap"],
    methods: { ...constructors, "removeEldestEntry(Map$Entry)": () => false },
  },
  "java/util/HashMap$Node": { extends: "java/util/AbstractMap$SimpleEntry", fields: { hash: 0 } },
  "java/util/HashMap$EntrySet": { extends: "java/util/AbstractSet", methods: viewOf("") },
  "java/util/HashMap$Values": { extends: "java/util/AbstractCollection", methods: viewOf("value") },
  "java/util/HashMap$KeySet": {
    extends: "java/util/AbstractSet",
    methods: { ...viewOf("key"), "contains(Object)": ({ map }, key) => call(map, "containsKey(Object)", key) },
  },
  "java/util/HashMap$Iterator": {
    extends: "java/lang/Object",
    implements: ["java/util/Iterator"],
    fields: { map: null, part: null, entries: null, changes: 0, cursor: 0, visited: null },
    methods: {
      "hasNext()": ({ cursor, entries }) => cursor < entries.length,
      "next()"(self) {
        checkUnchanged(self.map, self.changes);
        self.visited = self.entries[self.cursor++];
        if (!self.visited) throw noSuchElement();
        return self.part ? self.visited[self.part] : self.visited;
      },
      "remove()"(self) {
        if (!self.visited) throw exception("IllegalStateException", null);
        checkUnchanged(self.map, self.changes);
        call(self.map, "remove(Object)", self.visited.key);
        Object.assign(self, { visited: null, changes: self.map.modCount });
      },
    },
  },
};
