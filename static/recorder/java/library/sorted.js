// TreeMap and PriorityQueue. A TreeMap keeps its entries in a sorted array, since a program cannot see that it is no tree.
import { call, create, itemsOf, notNull } from "../machine/objects.js";
import { alike, collection, indexOf, noSuchElement } from "./lists.js";
import { mapViews } from "./maps.js";
import { asComparable, order } from "./sorting.js";

/** @typedef {import("../machine/classes.js").Body} Body */

/** Returns the index of the first entry whose key is not before a key, and whether it has that key. @type {(map: any, key: any) => [number, boolean]} */
function search({ entries, comparator }, key) {
  if (!comparator) notNull(key);
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const side = order(comparator, key, entries[middle].key);
    if (side === 0) return [middle, true];
    if (side > 0) low = middle + 1;
    else high = middle;
  }
  return [low, false];
}

/** @type {(map: any, key: any) => any} */
function find(map, key) {
  const [index, isThere] = search(map, key);
  return isThere ? map.entries[index] : undefined;
}

/** @type {Body} */
function put(self, key, value) {
  // The JDK compares the first key with itself, so that a key with no order is refused at once.
  if (self.entries.length === 0) order(self.comparator, key, key);
  const [index, isThere] = search(self, key);
  if (isThere) return call(self.entries[index], "setValue(Object)", value);
  self.entries.splice(index, 0, create("java/util/AbstractMap$SimpleEntry", { key, value }));
  self.modCount++;
  return null;
}

/** @type {(map: any, entry: any) => any} */
function remove(map, entry) {
  if (!entry) return undefined;
  map.entries.splice(map.entries.indexOf(entry), 1);
  map.modCount++;
  return entry;
}

/** How to find each entry that has a name. @type {Record<string, (map: any, key: any) => any>} */
export const PLACES = {
  first: ({ entries }) => entries[0],
  last: ({ entries }) => entries.at(-1),
  lower: (map, key) => map.entries[search(map, key)[0] - 1],
  floor: (map, key) => find(map, key) ?? PLACES.lower(map, key),
  ceiling: (map, key) => map.entries[search(map, key)[0]],
  higher: (map, key) => map.entries[search(map, key)[0] + Number(search(map, key)[1])],
  pollFirst: (map) => remove(map, PLACES.first(map, null)),
  pollLast: (map) => remove(map, PLACES.last(map, null)),
};

/** @type {(place: string) => string} */
export const parametersFor = (place) => (/irst|ast/.test(place) ? "()" : "(Object)");

/** @type {(map: any, place: string, key: any) => any} */
export function keyAt(map, place, key) {
  const entry = PLACES[place](map, key);
  if (!entry && /^(first|last)$/.test(place)) throw noSuchElement();
  return entry ? entry.key : null;
}

/** @param {any} entry */
const copyOf = (entry) => (entry ? create("java/util/AbstractMap$SimpleImmutableEntry", entry) : null);

/** @type {Body} */
const startMap = (self, comparator = null) => Object.assign(self, { entries: [], comparator });

/** Moves an item down a heap from an index, and reports whether it has moved. @type {(queue: any, index: number, item: any) => boolean} */
function sink({ items, comparator }, start, item) {
  let index = start;
  for (let child = 2 * index + 1; child < items.length; index = child, child = 2 * index + 1) {
    if (child + 1 < items.length && order(comparator, items[child], items[child + 1]) > 0) child++;
    if (order(comparator, item, items[child]) <= 0) break;
    items[index] = items[child];
  }
  items[index] = item;
  return index !== start;
}

/** @type {(queue: any, index: number, item: any) => void} */
function rise({ items, comparator }, index, item) {
  for (; index > 0 && order(comparator, item, items[(index - 1) >> 1]) < 0; index = (index - 1) >> 1)
    items[index] = items[(index - 1) >> 1];
  items[index] = item;
}

/** @type {(queue: any, index: number) => any} */
function takeFromHeap(queue, index) {
  const taken = queue.items[index];
  if (taken === undefined) return null;
  const last = queue.items.pop();
  if (index < queue.items.length && !sink(queue, index, last)) rise(queue, index, last);
  queue.modCount++;
  return taken;
}

/** @type {Body} */
const startQueue = (self, comparator = null) => Object.assign(self, { items: [], comparator });

/** @type {import("./text.js").Classes} */
export const sorted = {
  "java/util/TreeMap": {
    extends: "java/util/AbstractMap",
    implements: ["java/util/NavigableMap"],
    fields: { entries: null, comparator: null, modCount: 0 },
    methods: {
      ...mapViews,
      "<init>()": startMap,
      "<init>(Comparator)": startMap,
      "<init>(Map)": (self, other) => call(startMap(self), "putAll(Map)", other),
      "size()": ({ entries }) => entries.length,
      "get(Object)": (self, key) => find(self, key)?.value ?? null,
      "containsKey(Object)": (self, key) => find(self, key) !== undefined,
      "put(Object,Object)": put,
      "remove(Object)": (self, key) => remove(self, find(self, key))?.value ?? null,
      "clear()": (self) => startMap(self, self.comparator).modCount++,
      ...Object.fromEntries(
        Object.entries(PLACES).flatMap(([place, entryAt]) => [
          [`${place}Key${parametersFor(place)}`, (/** @type {any} */ self, /** @type {any} */ key) => keyAt(self, place, key)],
          [
            `${place}Entry${parametersFor(place)}`,
            (/** @type {any} */ self, /** @type {any} */ key) => copyOf(entryAt(self, key)),
          ],
        ]),
      ),
    },
  },
  "java/util/PriorityQueue": {
    extends: "java/util/AbstractQueue",
    fields: { items: null, comparator: null, modCount: 0 },
    methods: {
      ...collection,
      "<init>()": startQueue,
      "<init>(int)": (self) => startQueue(self),
      "<init>(Comparator)": startQueue,
      "<init>(int,Comparator)": (self, _, comparator) => startQueue(self, comparator),
      "<init>(Collection)"(self, other) {
        const comparator = (other?.map ?? other)?.comparator ?? null;
        Object.assign(self, { comparator, items: itemsOf(other).map(notNull) });
        for (let index = (self.items.length >> 1) - 1; index >= 0; index--) sink(self, index, self.items[index]);
      },
      ...alike("add(Object) offer(Object)", (self, item) => {
        if (!self.comparator) asComparable(item);
        rise(self, self.items.length, notNull(item));
        return ++self.modCount > 0;
      }),
      "peek()": ({ items }) => items[0] ?? null,
      "poll()": (self) => takeFromHeap(self, 0),
      "remove(Object)": (self, item) => takeFromHeap(self, indexOf(self, item)) !== null,
    },
  },
};
