// Finds the functions by which a program can be started, and writes the code that starts it.
import { bodyOf, integerType, isFunction, parametersOf, resultTypeOf, typeOf } from "./tree.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {{node: Node, owner?: Node}} Member A function, and the class that it is in.
 * @typedef {import("../protocol.js").Entry & {type?: import("./types.js").Type}} Entry The type is that of its result.
 */

/** The numbers by which the driver is told what to do. The entries follow. */
export const [SET_UP, MAIN, FIRST_ENTRY] = [0, 1, 2];

/**
 * Lists the functions at the top level, and those of the classes there.
 * @param {Node[]} declarations
 * @returns {Member[]}
 */
export function functionsOf(declarations) {
  const isDefined = (/** @type {Node} */ node) => isFunction(node) && bodyOf(node) !== undefined;
  return declarations.flatMap((top) => {
    if (top.kind === "CXXRecordDecl") return top.inner.filter(isDefined).map((node) => ({ node, owner: top }));
    return isDefined(top) ? [{ node: top, owner: declarations.find(({ id }) => id === top.parentDeclContextId) }] : [];
  });
}

/**
 * Reports whether a function has the form in which LeetCode wants all the boards from C: n, then pointers for the answer's lengths.
 * @param {Node} node
 */
export function hasOutParameters(node) {
  return resultTypeOf(node) === "char ***" && /^int,int \*(,int \*\*)?$/.test(String(parametersOf(node).map(typeOf)));
}

/** @param {Node} node */
export function requiredBy(node) {
  return hasOutParameters(node) ? 1 : parametersOf(node).filter(({ init }) => !init).length;
}

/**
 * Returns the code that calls a function for n, or nothing if it cannot be called with n alone.
 * @param {Member} member
 * @param {Member[]} all
 */
export function callOf({ node, owner }, all) {
  const takesSize = (/** @type {Node} */ { inner }, first = inner.find(({ kind }) => kind === "ParmVarDecl")) =>
    first !== undefined && !/^(bool|char|undefined)$/.test(String(integerType(first)));
  const takesOnlySize = (/** @type {Node} */ callee) => takesSize(callee) && requiredBy(callee) <= 1;
  const constructors = all
    .filter((other) => other.owner === owner && other.node.kind === "CXXConstructorDecl")
    .map((other) => other.node);
  const isOverloaded = all.some(
    (other) => other.node !== node && other.owner === owner && other.node.name === node.name && requiredBy(other.node) <= 1,
  );
  if (
    !/^(?!main$|operator\b)\w+$/.test(node.name) ||
    node.kind === "CXXConstructorDecl" ||
    isOverloaded ||
    owner?.definitionData.isAbstract
  )
    return undefined;
  if (!owner) {
    const lengths = hasOutParameters(node)
      ? [", &__nq_count", ", &__nq_heights"].slice(0, parametersOf(node).length - 1).join("")
      : "";
    return node.kind === "FunctionDecl" && takesOnlySize(node) ? `${node.name}(__nq_n${lengths})` : undefined;
  }
  if (constructors.length === 1 && takesOnlySize(constructors[0]) && requiredBy(node) === 0)
    return `(${owner.name}(__nq_n)).${node.name}()`;
  const needsNothing =
    constructors.length > 0
      ? constructors.some((one) => requiredBy(one) === 0)
      : owner.definitionData.defaultCtor?.exists && !owner.bases;
  return needsNothing && takesOnlySize(node) ? `${owner.name}().${node.name}(__nq_n)` : undefined;
}

/**
 * Writes the exported function `start` followed by a copy's number.
 * @param {Node[]} declarations
 * @param {number} number
 * @param {string} setUp the statements that start to follow the globals
 * @param {import("./types.js").Types} types
 */
export function writeDriver(declarations, number, setUp, types) {
  const functions = functionsOf(declarations);
  const main = functions.find(({ node, owner }) => node.name === "main" && !owner)?.node;
  const mainArguments = main
    ? parametersOf(main).map((parameter, i) => (i === 0 ? "__nq_n" : `(__typeof__(${parameter.type.qualType}))__nq_arguments`))
    : [];
  const cases = [setUp, main ? `main(${mainArguments});` : ""];
  /** @type {Entry[]} */
  const entries = [];
  for (const member of functions) {
    const call = callOf(member, functions);
    if (!call) continue;
    const result = resultTypeOf(member.node);
    const heights = hasOutParameters(member.node) && parametersOf(member.node).length > 2 ? "&__nq_heights" : 0;
    const type = hasOutParameters(member.node)
      ? { kind: "boards", size: 4, align: 4, item: () => undefined }
      : types.named(result);
    entries.push({ name: member.node.name, class: member.owner?.name ?? "", sizeToClass: call.startsWith("("), type });
    cases.push(
      result === "void" ? `${call};` : `__auto_type __nq_result = ${call}; __nq_answer(&__nq_result, __nq_count, ${heights});`,
    );
  }
  const text = `
__attribute__((__export_name__("start${number}"))) void __nq_start${number}(__nq_int __nq_what, __nq_int __nq_n, void *__nq_arguments) {
  __nq_int __nq_count = 0, *__nq_heights = 0;
  ${cases.map((code, i) => `if (__nq_what == ${i}) { ${code} }`).join("\n")}
}
`;
  return { text, entries };
}
