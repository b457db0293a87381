// Puts many small changes of a program into one copy of it, each behind a switch, so that all are compiled at once.
//
// A change takes the place of the smallest part of a function that holds it, which is its slot. That is a
// condition, a loop's step, a number that a variable starts with, a statement, or the rest of a block if what follows depends on it.
import { isBalanced } from "./source.js";
import { descendants, integerType, partsOf, statementEnd } from "./tree.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {import("./source.js").Source} Source
 * @typedef {{start: number, end: number, form: string[], number: number}} Slot A part of the program's text.
 * @typedef {{source: Source, slot: Slot, number: number}} Change
 */

// A form is the text before a slot's changes, before and after each change, and after the original.
const STATEMENTS = ["{", "{", "}", "}"];
const STEP = ["({", "{(", ");}", "})"];
const valueForm = (/** @type {string} */ type) => [
  `({__nq_${type} __nq_value;`,
  `{__nq_value = (__nq_${type})(`,
  ");}",
  "__nq_value;})",
];

/**
 * Lists a program's slots, from the smallest. Any two are apart, or else one is inside the other.
 * @param {Node[]} declarations
 * @param {import("./unit.js").Unit} unit which has only this program in it
 * @returns {Slot[]}
 */
export function slotsOf(declarations, unit) {
  const { text } = unit;
  /** @type {Map<string, Omit<Slot, "number">>} */
  const slots = new Map();
  /** @type {(node: Node, end: number, form: Slot["form"]) => void} */
  const add = (node, end, form) => {
    const piece = unit.pieceAt(node.start);
    if (node.isWhole && piece.source && !/^\s*#/m.test(text.slice(node.start, end))) {
      slots.set(`${node.start} ${end}`, { start: node.start - piece.start, end: end - piece.start, form });
    }
  };
  for (const node of declarations.flatMap((top) => descendants(top))) {
    const { condition, step } = partsOf(node);
    if (condition && node.kind !== "SwitchStmt") add(condition, condition.end, valueForm("bool"));
    if (step) add(step, step.end, STEP);
    const isVariable = node.kind === "VarDecl" && node.parent.kind === "DeclStmt" && !node.storageClass && !node.isImplicit;
    for (const value of isVariable && !/^const\b/.test(node.type.qualType) ? startingNumbers(node) : [])
      add(value, value.end, valueForm(integerType(value) ?? ""));
    // The labels of a switch or a goto cannot be written twice.
    if (node.kind !== "CompoundStmt" || node.parent.kind === "SwitchStmt" || node.inner.some(({ kind }) => kind === "LabelStmt"))
      continue;
    for (const statement of node.inner) {
      add(statement, statementEnd(node.inner[node.inner.length - 1], text), STATEMENTS);
      if (statement.kind !== "DeclStmt") add(statement, statementEnd(statement, text), STATEMENTS);
    }
  }
  return [...slots.values()].sort((a, b) => a.end - a.start - (b.end - b.start)).map((slot, number) => ({ ...slot, number }));
}

/**
 * Returns the whole numbers that a variable or its constructor is given.
 * @param {Node} node
 * @returns {Node[]}
 */
function startingNumbers(node) {
  const isNumber = (/** @type {Node} */ child) =>
    integerType(child) && child.valueCategory === "prvalue" && child.kind !== "InitListExpr";
  return node.inner.flatMap((child) =>
    isNumber(child) ? [child] : /Construct|Temporary|Cleanups|Cast/.test(child.kind) ? startingNumbers(child) : [],
  );
}

/**
 * Returns the part of a changed text that stands in place of a slot, if all else is the same.
 * @type {(original: string, changed: string, slot: Slot) => [number, number] | undefined}
 */
function replacement(original, changed, { start, end, form }) {
  const [before, after] = [original.slice(0, start).trimEnd(), original.slice(end).trimStart()];
  const [from, to] = [before.length, changed.length - after.length];
  if (from > to || !changed.startsWith(before) || !changed.endsWith(after)) return undefined;
  const text = changed.slice(from, to);
  return isBalanced(text) && (form === STATEMENTS || !text.includes(";")) ? [from, to] : undefined;
}

/** @type {(original: Source, changed: Source, slots: Slot[]) => Slot | undefined} */
export function slotFor(original, changed, slots) {
  return slots.find((slot) => replacement(original.text, changed.text, slot));
}

/**
 * Adds a program with its changes to a unit.
 * @param {import("./unit.js").Unit} unit
 * @param {Source} original
 * @param {Change[]} changes
 */
export function addSwitched(unit, original, changes) {
  const waiting = [...new Set(changes.map(({ slot }) => slot))].sort((a, b) => a.start - b.start || b.end - a.end);
  /** @type {(start: number, end: number) => void} */
  function addPart(start, end) {
    while (waiting[0]?.start < end) {
      const slot = /** @type {Slot} */ (waiting.shift());
      const [opening, before, after, closing] = slot.form;
      unit.add(original, start, slot.start, -1);
      unit.addOurs(`${opening}if (__nq_slot == ${slot.number}) {`);
      for (const { source, number } of changes.filter((change) => change.slot === slot)) {
        unit.addOurs(`\nif (__nq_variant == ${number}) ${before}`, number);
        unit.add(source, ...(replacement(original.text, source.text, slot) ?? [0, 0]), number);
        unit.addOurs(after, number);
      }
      unit.addOurs(`\n} else ${before}`);
      addPart(slot.start, slot.end);
      unit.addOurs(after + closing);
      start = slot.end;
    }
    unit.add(original, start, end, -1);
  }
  addPart(0, original.text.length);
}
