// Compares and sorts objects.
import { library } from "../machine/classes.js";
import { badCast, call, isA, notNull } from "../machine/objects.js";
import { run } from "../machine/run.js";

/** Compares two objects with a Comparator, or by their own order if that is null. @type {(comparator: any, one: any, other: any) => number} */
export function order(comparator, one, other) {
  return comparator
    ? call(comparator, "compare(Object,Object)", one, other)
    : call(asComparable(one), "compareTo(Object)", other);
}

/** @param {any} object */
export function asComparable(object) {
  if (!isA(notNull(object), "java/lang/Comparable")) throw badCast(object, library.need("java/lang/Comparable"));
  return object;
}

/**
 * Sorts an array in place, and returns it. Up to 31 items it makes the same comparisons as the JDK, so
 * that even a comparator which breaks the rules, such as `a > b ? 1 : 0`, has the same effect.
 * @type {(items: any[], comparator: any) => any[]}
 */
export function sort(items, comparator) {
  const isBefore = (/** @type {any} */ one, /** @type {any} */ other) => order(comparator, one, other) < 0;
  // The first items that only rise, or only fall, need no more work.
  const falls = items.length > 1 && isBefore(items[1], items[0]);
  let done = 2;
  while (done < items.length && isBefore(items[done], items[done - 1]) === falls) done++;
  for (const [i, item] of falls ? items.slice(0, done).reverse().entries() : []) items[i] = item;
  for (; done < items.length; done++) {
    let [low, high] = [0, done];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBefore(items[done], items[middle])) high = middle;
      else low = middle + 1;
    }
    items.splice(low, 0, ...items.splice(done, 1));
    run.turnInLibrary();
  }
  return items;
}
