// The classes of streams, and the ways to start one. What can then be done with it is in steps.js.
import { apply, call, exception, iterate, notNull } from "../machine/objects.js";
import { lacking, run } from "../machine/run.js";
import { mapping, NAMES, stepsOf, stream, use } from "./steps.js";

/**
 * @typedef {import("../machine/classes.js").Body} Body
 * @typedef {import("./steps.js").Type} Type
 */

/** @type {(from: any, hasNext: (item: any) => boolean, next: (item: any) => any) => Iterable<any>} */
function* sequence(from, hasNext, next) {
  for (let item = from; hasNext(item); item = next(item)) {
    run.turnInLibrary();
    yield item;
  }
}

/** @type {(type: Type, array: any, from?: number, to?: number) => any} */
function ofArray(type, array, from = 0, to = notNull(array).length) {
  if (from < 0 || from > to || to > array.length) throw exception("ArrayIndexOutOfBoundsException");
  return mapping(type, (index) => array[index])(range("I", from, to));
}

/** @type {(type: Type, from: any, to: any) => any} */
const range = (type, from, to) =>
  stream(
    type,
    sequence(
      from,
      (item) => item < to,
      (item) => ++item,
    ),
    () => Math.max(Number(to - from), 0),
  );

/** @param {Type} type */
function makers(type) {
  const [name, spelt] = NAMES[type];
  const [test, change] = [`${name}Predicate`, `${name}UnaryOperator`];
  return /** @type {Record<string, Body>} */ ({
    "static empty()": () => stream(type, [], () => 0),
    [`static of(${spelt})`]: (item) => stream(type, [item], () => 1),
    [`static of(${spelt}[])`]: (array) => ofArray(type, array),
    [`static range(${spelt},${spelt})`]: (from, to) => range(type, from, to),
    [`static rangeClosed(${spelt},${spelt})`]: (from, to) => range(type, from, ++to),
    [`static iterate(${spelt},${change})`]: (from, next) =>
      stream(
        type,
        sequence(
          from,
          () => true,
          (item) => apply(next, item),
        ),
      ),
    [`static iterate(${spelt},${test},${change})`]: (from, goesOn, next) =>
      stream(
        type,
        sequence(
          from,
          (item) => apply(goesOn, item),
          (item) => apply(next, item),
        ),
      ),
    [`static generate(${name}Supplier)`]: (make) =>
      mapping(type, () => apply(make))(
        stream(
          type,
          sequence(
            0,
            () => true,
            () => 0,
          ),
        ),
      ),
    [`static concat(${name}Stream,${name}Stream)`]: (one, other) =>
      stream(type, chain(use(one), use(other)), one.size && other.size && (() => one.size() + other.size())),
  });
}

/** @param {Iterable<any>[]} parts */
function* chain(...parts) {
  for (const part of parts) yield* part;
}

/** What the JDK does when a collection changes under its stream differs from class to class. @param {any} collection */
function* itemsFor(collection) {
  const changesOf = () => (collection.map ?? collection).modCount;
  const changes = changesOf();
  for (const item of iterate(collection)) {
    yield item;
    if (changesOf() !== changes) throw lacking("a change to a collection during a stream over it");
  }
}

const TYPES = /** @type {const} */ (["A", "I", "J", "D"]);

/** The methods of Arrays that make a stream. @type {Record<string, Body>} */
export const arrayStreams = Object.fromEntries(
  TYPES.flatMap((type) =>
    ["", ",int,int"].map((more) => [`static stream(${NAMES[type][1]}[]${more})`, ofArray.bind(null, type)]),
  ),
);

/** @type {import("./text.js").Classes} */
export const streams = {
  ...Object.fromEntries(
    TYPES.map((type) => [
      `java/util/stream/${NAMES[type][0]}Stream`,
      { extends: "java/lang/Object", methods: { ...makers(type), ...stepsOf(type) } },
    ]),
  ),
  "java/util/Collection": { methods: { "stream()": (self) => stream("A", itemsFor(self), () => call(self, "size()")) } },
};
