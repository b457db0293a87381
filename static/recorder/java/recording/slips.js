// Notices the slips that are Java's own, as they happen. Go has the words for each kind, in app/model/language.
import { classOf, isA } from "../machine/objects.js";

/** @param {any} value */
const isNumberObject = (value) => value?.javaClass && /^java\/lang\/(Integer|Long|Short)$/.test(classOf(value).name);

/**
 * Returns the slip in a test with == or !=, if there is one.
 * @param {any} one
 * @param {any} other
 */
export function slipInComparison(one, other) {
  if (isNumberObject(one) && isNumberObject(other) && one.value === other.value)
    return one === other ? "shared numbers" : "equal numbers";
  const areStrings = [one, other].every((value) => value?.javaClass?.name === "java/lang/String");
  return areStrings && one !== other && one.text === other.text ? "equal strings" : undefined;
}

/**
 * A search takes back what it added last. So a remove is the wrong one if the other would have done that, and it does not.
 * @param {any} list
 * @param {any} argument an index, or an object
 */
export function slipInRemoval(list, argument) {
  if (!list?.items || !isA(list, "java/util/List")) return undefined;
  const [lastIndex, last] = [list.items.length - 1, list.items.at(-1)];
  if (typeof argument === "number") return argument !== lastIndex && last?.value === argument ? "removes by index" : undefined;
  return isNumberObject(argument) && argument.value === lastIndex && last?.value !== lastIndex ? "removes by value" : undefined;
}
