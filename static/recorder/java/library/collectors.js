// Collectors. Each is an object whose function `gather` makes its result from an array of a stream's items.
import { wrapLong } from "../machine/arithmetic.js";
import { apply, box, call, callStatic, construct, create, exception, iterate, notNull, string } from "../machine/objects.js";
import { listOf } from "./lists.js";
import { chars, textOf } from "./text.js";

/** @typedef {import("../machine/classes.js").Body} Body */

/** @type {(gather: (items: any[], ...args: any[]) => any) => Body} */
const collector =
  (gather) =>
  (...args) =>
    create("java/util/stream/Collector", { gather: (/** @type {any[]} */ items) => gather(items, ...args) });

/** @type {(items: any[], collection: any) => any} */
function addAll(items, collection) {
  for (const item of items) call(collection, "add(Object)", item);
  return collection;
}

const toList = collector(listOf);
const joining = collector((items, ...texts) => {
  const [separator = "", before = "", after = ""] = texts.map(chars);
  return string(before + items.map((item) => textOf("A", item)).join(separator) + after);
});

/** Its keys go into the map by the same method as in the JDK, since that decides their order. @type {(items: any[], keyOf: any, map: any, inner?: any) => any} */
function group(items, keyOf, map, inner = toList()) {
  const newGroup = create("java/util/stream/NewGroup");
  for (const item of items) call(map, "computeIfAbsent(Object,Function)", notNull(apply(keyOf, item)), newGroup).items.push(item);
  for (const entry of iterate(call(map, "entrySet()")))
    call(entry, "setValue(Object)", inner.gather(call(entry, "getValue()").items));
  return map;
}

const newMap = () => construct("java/util/HashMap", "()");

/** @type {(items: any[], test: any, inner?: any) => any} */
function partition(items, test, inner = toList()) {
  const [map, outcomes] = [construct("java/util/LinkedHashMap", "()"), items.map((item) => Number(apply(test, item)))];
  for (const outcome of [0, 1])
    call(map, "put(Object,Object)", box("Z", outcome), inner.gather(items.filter((_, i) => outcomes[i] === outcome)));
  return map;
}

/** @type {(items: any[], keyOf: any, valueFor: any, merge?: any, make?: any) => any} */
function toMap(items, keyOf, valueFor, merge, make) {
  const map = make ? apply(make) : newMap();
  for (const item of items) {
    const [key, value] = [apply(keyOf, item), notNull(apply(valueFor, item))];
    if (merge) call(map, "merge(Object,Object,BiFunction)", key, value, merge);
    else if (call(map, "putIfAbsent(Object,Object)", key, value) !== null) throw exception("IllegalStateException");
  }
  return map;
}

/** @type {import("./text.js").Classes} */
export const collectors = {
  "java/util/stream/Collector": { extends: "java/lang/Object" },
  "java/util/stream/NewGroup": {
    extends: "java/lang/Object",
    implements: ["java/util/function/Function"],
    methods: { "apply(Object)": () => listOf([]) },
  },
  "java/util/stream/Collectors": {
    extends: "java/lang/Object",
    methods: {
      "static toList()": toList,
      "static toUnmodifiableList()": collector((items) => callStatic("java/util/List", "copyOf(Collection)", listOf(items))),
      "static toSet()": collector((items) => addAll(items, construct("java/util/HashSet", "()"))),
      "static toCollection(Supplier)": collector((items, make) => addAll(items, apply(make))),
      "static joining()": joining,
      "static joining(CharSequence)": joining,
      "static joining(CharSequence,CharSequence,CharSequence)": joining,
      "static counting()": collector((items) => box("J", BigInt(items.length))),
      "static summingInt(ToIntFunction)": collector((items, count) =>
        box(
          "I",
          items.reduce((sum, item) => (sum + apply(count, item)) | 0, 0),
        ),
      ),
      "static summingLong(ToLongFunction)": collector((items, count) =>
        box(
          "J",
          items.reduce((sum, item) => wrapLong(sum + apply(count, item)), 0n),
        ),
      ),
      "static mapping(Function,Collector)": collector((items, convert, inner) =>
        inner.gather(items.map((item) => apply(convert, item))),
      ),
      "static collectingAndThen(Collector,Function)": collector((items, inner, finish) => apply(finish, inner.gather(items))),
      "static groupingBy(Function)": collector((items, keyOf) => group(items, keyOf, newMap())),
      "static groupingBy(Function,Collector)": collector((items, keyOf, inner) => group(items, keyOf, newMap(), inner)),
      "static groupingBy(Function,Supplier,Collector)": collector((items, keyOf, make, inner) =>
        group(items, keyOf, apply(make), inner),
      ),
      "static partitioningBy(Predicate)": collector(partition),
      "static partitioningBy(Predicate,Collector)": collector(partition),
      "static toMap(Function,Function)": collector(toMap),
      "static toMap(Function,Function,BinaryOperator)": collector(toMap),
      "static toMap(Function,Function,BinaryOperator,Supplier)": collector(toMap),
    },
  },
};
