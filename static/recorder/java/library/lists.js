// The lists and queues, each of which keeps its items in a JavaScript array. TeaVM's abstract classes supply their other methods.
import { apply, areEqual, badIndex, call, classOf, create, exception, isA, itemsOf, notNull } from "../machine/objects.js";
import { lacking } from "../machine/run.js";
import { sort } from "./sorting.js";

/**
 * @typedef {import("../machine/classes.js").Body} Body
 * @typedef {(index: number, size: number) => unknown} Refusal What makes the exception for a bad index.
 */

export const noSuchElement = () => exception("java/util/NoSuchElementException", null);

/** Throws if a collection has changed since it had some count of changes. @type {(collection: any, changes: number) => void} */
export function checkUnchanged(collection, changes) {
  if (collection.modCount !== changes) throw exception("java/util/ConcurrentModificationException", null);
}

/** @type {(self: any, index: number, item: any) => boolean} */
function insert(self, index, item) {
  if (index === self.items.length) self.items.push(item);
  else self.items.splice(index, 0, item);
  self.modCount++;
  return true;
}

/** @type {(self: any, index: number) => any} */
function removeAt(self, index) {
  self.modCount++;
  return index === self.items.length - 1 ? self.items.pop() : self.items.splice(index, 1)[0];
}

/** @type {(self: any, index: number, collection: any) => boolean} */
function insertAll(self, index, collection) {
  const added = itemsOf(collection);
  self.items = self.items.slice(0, index).concat(added, self.items.slice(index));
  self.modCount++;
  return added.length > 0;
}

/** @type {(self: any, item: any) => number} */
export const indexOf = (self, item) => self.items.findIndex((/** @type {any} */ other) => areEqual(item, other));

/** @type {(self: any, index: number) => boolean} */
function removeFound(self, index) {
  if (index >= 0) removeAt(self, index);
  return index >= 0;
}

/** @type {(self: any, items?: any[]) => any} */
const start = (self, items = []) => Object.assign(self, { items });

/** @type {(list: any, cursor?: number) => any} */
const iterate = (list, cursor = 0) => create("java/util/ArrayIterator", { list, cursor, changes: list.modCount });

/** Makes an ArrayList that has an array as its own. @type {(items: any[]) => any} */
export const listOf = (items) => create("java/util/ArrayList", { items });

/** What needs no order of the items, and so serves a heap too. @type {Record<string, Body>} */
export const collection = {
  "size()": ({ items }) => items.length,
  "isEmpty()": ({ items }) => items.length === 0,
  "contains(Object)": (self, item) => indexOf(self, item) >= 0,
  "clear()": (self) => start(self).modCount++,
  "iterator()": iterate,
};

/** @type {Record<string, Body>} */
const common = {
  ...collection,
  "<init>()": start,
  "<init>(Collection)": (self, collection) => start(self, itemsOf(collection)),
  "add(Object)": (self, item) => insert(self, self.items.length, item),
  "remove(Object)": (self, item) => removeFound(self, indexOf(self, item)),
  "clone()": (self) => Object.assign(classOf(self).create(), self, { items: [...self.items] }),
};

/** @type {(refuseItem: Refusal, refusePlace: Refusal) => Record<string, Body>} */
function indexed(refuseItem, refusePlace) {
  /** @type {(self: any, index: number) => number} */
  const item = ({ items }, index) => {
    if (index < 0 || index >= items.length) throw refuseItem(index, items.length);
    return index;
  };
  /** A place is where an item can be put, so the end is one. @type {(self: any, index: number) => number} */
  const place = ({ items }, index) => {
    if (index < 0 || index > items.length) throw refusePlace(index, items.length);
    return index;
  };
  return {
    ...common,
    "get(int)": (self, index) => self.items[item(self, index)],
    "set(int,Object)"(self, index, value) {
      const old = self.items[item(self, index)];
      self.items[index] = value;
      return old;
    },
    "add(int,Object)": (self, index, value) => insert(self, place(self, index), value),
    "addAll(Collection)": (self, collection) => insertAll(self, self.items.length, collection),
    "addAll(int,Collection)": (self, index, collection) => insertAll(self, place(self, index), collection),
    "remove(int)": (self, index) => removeAt(self, item(self, index)),
    "indexOf(Object)": indexOf,
    "getFirst()": unlessEmpty(ends.first, noSuchElement),
    "getLast()": unlessEmpty(ends.last, noSuchElement),
    "removeFirst()": unlessEmpty(ends.takeFirst, noSuchElement),
    "removeLast()": unlessEmpty(ends.takeLast, noSuchElement),
    "listIterator(int)": (self, index) => iterate(self, place(self, index)),
  };
}

/** What an ArrayList and a Vector do otherwise than through an iterator. @type {Record<string, Body>} */
const inOneArray = {
  "<init>(int)"(self, capacity) {
    if (capacity < 0) throw exception("IllegalArgumentException", `Illegal Capacity: ${capacity}`);
    start(self);
  },
  "forEach(Consumer)"(self, action) {
    const changes = self.modCount;
    for (let i = 0; i < self.items.length && self.modCount === changes; i++) apply(action, self.items[i]);
    checkUnchanged(self, changes);
  },
  "removeIf(Predicate)"(self, test) {
    const [changes, kept] = [self.modCount, self.items.filter((/** @type {any} */ item) => !apply(test, item))];
    checkUnchanged(self, changes);
    return kept.length < self.items.length && ++start(self, kept).modCount > 0;
  },
  "sort(Comparator)": (self, comparator) => start(self, sort([...self.items], comparator)).modCount++,
};

/** @type {(body: Body, refusal?: () => unknown) => Body} */
const unlessEmpty = (body, refusal) => (self) => {
  if (self.items.length > 0) return body(self);
  if (refusal) throw refusal();
  return null;
};

/** @type {Record<string, Body>} */
const ends = {
  first: ({ items }) => items[0],
  last: ({ items }) => items.at(-1),
  takeFirst: (self) => removeAt(self, 0),
  takeLast: (self) => removeAt(self, self.items.length - 1),
};

/** @type {(keys: string, body: Body) => Record<string, Body>} */
export const alike = (keys, body) => Object.fromEntries(keys.split(" ").map((key) => [key, body]));

/** @type {(accept: (item: any) => any) => Record<string, Body>} */
const deque = (accept) => ({
  ...alike("addFirst(Object) offerFirst(Object) push(Object)", (self, item) => insert(self, 0, accept(item))),
  ...alike("addLast(Object) offerLast(Object) offer(Object) add(Object)", (self, item) =>
    insert(self, self.items.length, accept(item)),
  ),
  ...alike("getFirst() element()", unlessEmpty(ends.first, noSuchElement)),
  ...alike("peekFirst() peek()", unlessEmpty(ends.first)),
  ...alike("removeFirst() remove() pop()", unlessEmpty(ends.takeFirst, noSuchElement)),
  ...alike("pollFirst() poll()", unlessEmpty(ends.takeFirst)),
  "getLast()": unlessEmpty(ends.last, noSuchElement),
  "peekLast()": unlessEmpty(ends.last),
  "removeLast()": unlessEmpty(ends.takeLast, noSuchElement),
  "pollLast()": unlessEmpty(ends.takeLast),
  "removeFirstOccurrence(Object)": common["remove(Object)"],
  "removeLastOccurrence(Object)": (self, item) =>
    removeFound(
      self,
      self.items.findLastIndex((/** @type {any} */ other) => areEqual(item, other)),
    ),
  "descendingIterator()": (self) => create("java/util/BackwardIterator", { forward: iterate(self, self.items.length) }),
});

/** @type {Refusal} */
const outOfList = (index, size) => exception("IndexOutOfBoundsException", `Index: ${index}, Size: ${size}`);
/** The JDK's words for a negative index depend on the room in its array. @type {Refusal} */
const outOfVector = (index) =>
  exception("ArrayIndexOutOfBoundsException", index < 0 ? undefined : `Array index out of range: ${index}`);
const emptyStack = () => exception("java/util/EmptyStackException", null);
const vector = indexed(outOfVector, () => exception("ArrayIndexOutOfBoundsException"));
const older = indexed(
  () => exception("ArrayIndexOutOfBoundsException"),
  () => exception("ArrayIndexOutOfBoundsException"),
);

/** @param {any} iterator */
function checkIterator({ list, changes }) {
  // What the JDK's ArrayDeque does then depends on where its items lie in its array.
  if (list.modCount !== changes && isA(list, "java/util/ArrayDeque"))
    throw lacking("a change to an ArrayDeque during a loop over it");
  checkUnchanged(list, changes);
}

/** @type {(self: any, index: number, cursor: number) => any} */
function visit(self, index, cursor) {
  checkIterator(self);
  if (index < 0 || index >= self.list.items.length) throw noSuchElement();
  self.visited = index;
  self.cursor = cursor;
  return self.list.items[index];
}

/** @param {any} self */
function visited(self) {
  if (self.visited < 0) throw exception("IllegalStateException", null);
  checkIterator(self);
  return self.visited;
}

const fields = { items: null };
const [LIST, RANDOM_ACCESS, COPYABLE] = [
  "java/util/AbstractList",
  "java/util/RandomAccess",
  ["java/lang/Cloneable", "java/io/Serializable"],
];

/** @type {import("./text.js").Classes} */
export const lists = {
  "java/util/ArrayList": {
    extends: LIST,
    implements: [RANDOM_ACCESS, ...COPYABLE],
    fields,
    methods: {
      ...indexed((index, size) => badIndex(index, size, "IndexOutOfBoundsException"), outOfList),
      ...alike("ensureCapacity(int) trimToSize()", () => {}),
      ...inOneArray,
    },
  },
  "java/util/LinkedList": {
    extends: LIST,
    implements: ["java/util/Deque", ...COPYABLE],
    fields,
    methods: { ...indexed(outOfList, outOfList), ...deque((item) => item) },
  },
  "java/util/ArrayDeque": {
    extends: "java/util/AbstractCollection",
    implements: ["java/util/Deque", ...COPYABLE],
    fields: { ...fields, modCount: 0 },
    methods: { ...common, ...deque(notNull), "<init>(int)": (self) => start(self) },
  },
  "java/util/Vector": {
    extends: LIST,
    implements: [RANDOM_ACCESS, ...COPYABLE],
    fields,
    methods: {
      ...vector,
      ...inOneArray,
      "addElement(Object)": vector["add(Object)"],
      "removeElement(Object)": vector["remove(Object)"],
      "removeAllElements()": vector["clear()"],
      "elementAt(int)": older["get(int)"],
      "removeElementAt(int)": older["remove(int)"],
      "setElementAt(Object,int)": (self, item, index) => older["set(int,Object)"](self, index, item),
      "insertElementAt(Object,int)": (self, item, index) => older["add(int,Object)"](self, index, item),
      "firstElement()": unlessEmpty(ends.first, noSuchElement),
      "lastElement()": unlessEmpty(ends.last, noSuchElement),
    },
  },
  "java/util/Stack": {
    extends: "java/util/Vector",
    methods: {
      "<init>()": start,
      "push(Object)": (self, item) => insert(self, self.items.length, item) && item,
      "pop()": unlessEmpty(ends.takeLast, emptyStack),
      "peek()": unlessEmpty(ends.last, emptyStack),
      "empty()": common["isEmpty()"],
      "search(Object)": (self, item) => indexOf({ items: self.items.toReversed() }, item) + 1 || -1,
    },
  },
  "java/util/ArrayIterator": {
    extends: "java/lang/Object",
    implements: ["java/util/ListIterator"],
    fields: { list: null, cursor: 0, changes: 0, visited: -1 },
    methods: {
      // A list that has shrunk below the cursor still says yes, so that next can throw. A LinkedList does not.
      "hasNext()": ({ list, cursor }) =>
        cursor < list.items.length || (cursor > list.items.length && !isA(list, "java/util/LinkedList")),
      "next()": (self) => visit(self, self.cursor, self.cursor + 1),
      "hasPrevious()": ({ cursor }) => cursor > 0,
      "previous()": (self) => visit(self, self.cursor - 1, self.cursor - 1),
      "nextIndex()": ({ cursor }) => cursor,
      "previousIndex()": ({ cursor }) => cursor - 1,
      "set(Object)": (self, item) => self.list.items.splice(visited(self), 1, item),
      "remove()"(self) {
        if (isA(self.list, "java/util/PriorityQueue")) throw lacking("a removal from a PriorityQueue during a loop over it");
        removeAt(self.list, visited(self));
        Object.assign(self, { cursor: self.visited, visited: -1, changes: self.list.modCount });
      },
      "add(Object)"(self, item) {
        checkIterator(self);
        insert(self.list, self.cursor++, item);
        Object.assign(self, { visited: -1, changes: self.list.modCount });
      },
    },
  },
  "java/util/BackwardIterator": {
    extends: "java/lang/Object",
    implements: ["java/util/Iterator"],
    methods: {
      "hasNext()": ({ forward }) => call(forward, "hasPrevious()"),
      "next()": ({ forward }) => call(forward, "previous()"),
      "remove()": ({ forward }) => call(forward, "remove()"),
    },
  },
};
