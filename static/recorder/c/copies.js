// Puts copies of a program into one unit, so that no name or macro of one reaches another.
import { bodyOf, descendants } from "./tree.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {import("./dialect.js").Dialect} Dialect
 * @typedef {{start: number, end: number, number: number}} Copy Its place in the unit, and its number.
 */

/**
 * @param {import("./unit.js").Unit} unit
 * @param {Dialect} dialect
 * @param {import("./source.js").Source} source
 * @param {number} number
 * @param {() => void} [addText] what adds the program's text, if that is not just the source's
 * @returns {Copy}
 */
export function addCopy(unit, { opening, hasNamespace, names }, source, number, addText) {
  const macros = new Map([...source.macros(), ...names.map((name) => /** @type {const} */ ([name, false]))]);
  const each = (/** @type {string} */ pragma) => [...macros.keys()].map((name) => `#pragma ${pragma}("${name}")\n`).join("");
  for (const [name, takesArguments] of macros) if (!takesArguments) unit.plainMacros.add(name);
  const start = unit.text.length;
  const renames = names.map((name) => `#define ${name} ${name}__nq${number}\n`).join("");
  unit.addOurs(`${each("push_macro")}${renames}${hasNamespace ? `namespace __nq${number} {` : ""}${opening}\n`, number);
  if (addText) addText();
  else unit.add(source, 0, source.text.length, number);
  unit.addOurs("\n\n", number);
  const end = unit.text.length;
  unit.addOurs(`${hasNamespace ? "}" : ""}\n${each("pop_macro")}`, number);
  return { start, end, number };
}

/**
 * Returns a copy with its top-level declarations.
 * @type {(copy: Copy, root: Node, dialect: Dialect) => Copy & {declarations: Node[]}}
 */
export function withDeclarations(copy, root, { hasNamespace }) {
  const own = root.inner.filter((node) => !node.isImplicit && copy.start <= node.start && node.start < copy.end);
  return { ...copy, declarations: hasNamespace ? own.flatMap(({ inner }) => inner) : own };
}

/**
 * Returns the names that a program in C defines. A function that it only declares may be the library's.
 * @param {Node[]} declarations
 * @returns {string[]}
 */
export function ownNames(declarations) {
  const own = declarations.filter((node) => node.kind !== "FunctionDecl" || bodyOf(node));
  const named = own.flatMap((node) => (node.kind === "EnumDecl" ? descendants(node) : [node]));
  return [...new Set(named.map(({ name }) => name))].filter(Boolean);
}

/**
 * Returns the dialect in which several copies of a program can share a unit, or nothing if they cannot.
 * @type {(language: import("./toolchain.js").Language, dialect: Dialect, declarations: Node[]) => Dialect | undefined}
 */
export function forCopies(language, dialect, declarations) {
  if (language === "c") return { ...dialect, names: ownNames(declarations) };
  // Every copy's globals would be made in every run, so none of them may run any code of the program.
  const classes = declarations.filter((node) => node.definitionData?.hasUserDeclaredConstructor).map(({ name }) => name);
  const runsCode = (/** @type {Node} */ { kind, type }) =>
    kind.endsWith("CallExpr") || (kind === "CXXConstructExpr" && classes.includes(type.qualType));
  const globals = declarations.filter(({ kind }) => kind === "VarDecl");
  return dialect.hasNamespace && !globals.some((node) => descendants(node).some(runsCode)) ? dialect : undefined;
}
