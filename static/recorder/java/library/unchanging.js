// The lists and maps that cannot be changed. TeaVM's refuse only a change that would have had an effect.
import { call, callStatic, construct, create, exception, notNull } from "../machine/objects.js";
import { alike } from "./lists.js";
import { textOf } from "./text.js";

/** @typedef {import("../machine/classes.js").Body} Body */

const refusals = alike(
  "remove(Object) removeIf(Predicate) removeAll(Collection) retainAll(Collection) addAll(Collection) clear() sort(Comparator) replaceAll(UnaryOperator)",
  () => {
    throw exception("UnsupportedOperationException", null);
  },
);

/** @type {Body} */
export const unchangingList = (list) => create("java/util/UnchangingList", { list: notNull(list) });

/** @type {Body} */
function mapOf(...keysAndValues) {
  const map = construct("java/util/LinkedHashMap", "()");
  for (let i = 0; i < keysAndValues.length; i += 2) {
    const [key, value] = keysAndValues.slice(i, i + 2).map(notNull);
    if (call(map, "put(Object,Object)", key, value))
      throw exception("IllegalArgumentException", `duplicate key: ${textOf("A", key)}`);
  }
  return callStatic("java/util/Collections", "unmodifiableMap(Map)", map);
}

/** @type {import("./text.js").Classes} */
export const unchanging = {
  "java/util/TemplateCollections$AbstractImmutableList": { methods: refusals },
  "java/util/UnchangingList": {
    extends: "java/util/AbstractList",
    methods: {
      ...refusals,
      "size()": ({ list }) => call(list, "size()"),
      "get(int)": ({ list }, index) => call(list, "get(int)", index),
    },
  },
  // Map.of takes up to ten pairs.
  "java/util/Map": {
    methods: Object.fromEntries(
      Array.from({ length: 10 }, (_, i) => [`static of(${Array(i + 1).fill("Object,Object")})`, mapOf]),
    ),
  },
};
