// Finds the terms on which a program compiles: its headers, and the liberties that older compilers and judges allow.
import { isBalanced, Source } from "./source.js";
import { COPY_MARKS, descendants, isFunction, readTree, resultTypeOf } from "./tree.js";
import { Unit } from "./unit.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {import("./toolchain.js").Toolchain} Toolchain
 * @typedef {import("../protocol.js").End} End
 * @typedef {{kind: string, name: string}} Liberty Something that we let pass, and that a judge may refuse.
 * @typedef {object} Dialect
 * @property {string[]} headers beside the usual ones
 * @property {string} opening text of ours that comes before the program
 * @property {boolean} hasNamespace whether a copy of the program stands in a namespace of its own
 * @property {string[]} names those that each copy in C must have for itself
 */

const split = (/** @type {string} */ words) => words.split(/\s+/);

const HEADERS_OF_C = split("assert.h ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h");

/**
 * In C++, a program gets these whatever it includes. So they are compiled only once, and stand in for bits/stdc++.h.
 * @type {Record<import("./toolchain.js").Language, string[]>}
 */
export const USUAL = {
  c: [],
  cpp: split(`algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime deque functional iomanip iostream
    iterator limits list map memory numeric queue set sstream stack string tuple unordered_map unordered_set utility vector conio.h`).concat(
    HEADERS_OF_C,
  ),
};

/** These take long to compile, so bits/stdc++.h brings each only to a program that seems to use it. */
const RARE = {
  chrono: /\bchrono\b/,
  fstream: /fstream\b/,
  optional: /\boptional\s*</,
  random: /mt19937|random_(device|engine)|_distribution\b/,
  ranges: /\bviews::/,
  thread: /\b(this_)?thread\b/,
};

const FROM_ELSEWHERE = /^(conio|dos|iomanip|iostream|process|windows)\.h$/;

/**
 * Adds a copy of a program to a unit. Copies can be compiled together, since no name or macro of one reaches another.
 * @param {Unit} unit
 * @param {Dialect} dialect
 * @param {Source} source
 * @param {number} number
 * @param {() => void} addText
 */
export function addCopy(
  unit,
  { opening, hasNamespace, names },
  source,
  number,
  addText = () => unit.add(source, 0, source.text.length, number),
) {
  const macros = [...source.macros().keys(), ...names];
  const each = (/** @type {string} */ pragma) => macros.map((name) => `#pragma ${pragma}("${name}")\n`).join("");
  for (const [name, takesArguments] of source.macros()) if (!takesArguments) unit.plainMacros.add(name);
  for (const name of names) unit.plainMacros.add(name);
  const start = unit.text.length;
  const renames = names.map((name) => `#define ${name} ${name}__nq${number}\n`).join("");
  unit.addOurs(`${each("push_macro")}${renames}${hasNamespace ? `namespace __nq${number} {` : ""}${opening}\n`, number);
  addText();
  unit.addOurs("\n\n", number);
  const end = unit.text.length;
  unit.addOurs(`${hasNamespace ? "}" : ""}\n${each("pop_macro")}`, number);
  return { start, end, number };
}

/**
 * Returns the top-level declarations of a copy.
 * @type {(root: Node, copy: {start: number, end: number}, dialect: Dialect) => Node[]}
 */
export function declarationsOf(root, { start, end }, { hasNamespace }) {
  const own = root.inner.filter((node) => !node.isImplicit && start <= node.start && node.start < end);
  return hasNamespace ? own.flatMap(({ inner }) => inner) : own;
}

/**
 * Says where and why a unit does not compile.
 * @type {(unit: Unit, error: import("./toolchain.js").Diagnostic, source: Source) => End}
 */
export function syntaxError(unit, error, source) {
  const index = unit.indexOf(error);
  const { line, from } = unit.written(index, index) ?? source.position(source.code.trimEnd().length);
  const message = error.message.replace(COPY_MARKS, "");
  return {
    kind: "syntax",
    name: "error",
    message: /long\s+long/.test(source.code) ? message : message.replaceAll("long long", "long"),
    line,
    from,
  };
}

/**
 * @param {Toolchain} toolchain
 * @param {Source} source
 * @param {Dialect} dialect
 */
async function attempt(toolchain, source, dialect) {
  const unit = new Unit();
  const copy = addCopy(unit, dialect, source, 0);
  const { json, diagnostics } = await toolchain.check(unit.text, dialect.headers, true);
  const error = diagnostics.find(({ isError }) => isError);
  const quoted = (/** @type {RegExp} */ pattern) =>
    diagnostics.flatMap(({ message }) => (pattern.test(message) ? [message.split("'")[1]] : []));
  // GCC lets a void function be called above its definition.
  const late = quoted(/^conflicting types/).filter((name) => quoted(/undeclared function/).includes(name));
  const opening = late.map((name) => `void ${name}();`).join("");
  if (opening && !dialect.opening) return attempt(toolchain, source, { ...dialect, opening });
  const declarations = error ? [] : declarationsOf(readTree(json, unit), copy, dialect);
  const undeclared = quoted(/undeclared|unknown type name/).filter((name) => !declarations.some((node) => node.name === name));
  const lacksHeader = error !== undefined || quoted(/undeclared function/).some((name) => undeclared.includes(name));
  return {
    dialect,
    unit,
    copy: { ...copy, declarations },
    end: error && syntaxError(unit, error, source),
    undeclared,
    lacksHeader,
  };
}

/** @typedef {Awaited<ReturnType<typeof attempt>>} Attempt */

/**
 * Returns the first way in which a program compiles. If there is none, it returns the one that got furthest.
 * @param {Toolchain} toolchain
 * @param {Source} source
 * @returns {Promise<Attempt & {liberties: Liberty[], absent?: {name: string, line: number}}>}
 */
export async function settle(toolchain, source) {
  const { language } = toolchain;
  const included = source.includes.map(({ name }) => name);
  const isForJudge = /\bclass\s+Solution\b/.test(source.code);
  const absent = source.includes.find(({ name }) => !toolchain.has(name) && !/^(bits\/stdc\+\+|iostream|iomanip)\.h$/.test(name));
  const implied =
    language === "c" ? [] : Object.entries(RARE).flatMap(([header, sign]) => (sign.test(source.code) ? [header] : []));
  const headers = [...new Set([...included, ...implied])]
    .filter((name) => toolchain.has(name) && !USUAL[language].includes(name))
    .sort();
  const usesStd = language === "cpp" && (isForJudge || included.includes("iostream.h"));
  /** @type {Dialect} */
  const first = { headers, opening: usesStd ? "using namespace std;" : "", hasNamespace: language === "cpp", names: [] };
  // In a namespace, a global such as `count` cannot clash with a header that the program never included. But a few things must be outside one.
  const second =
    language === "cpp"
      ? { ...first, hasNamespace: false }
      : { ...first, headers: [...new Set([...headers, ...HEADERS_OF_C, "conio.h", "unistd.h"])] };
  const attempts = [await attempt(toolchain, source, language === "c" && included.length === 0 ? second : first)];
  if (attempts[0].end || attempts[0].lacksHeader)
    attempts.push(await attempt(toolchain, source, attempts[0].dialect.headers === headers ? second : first));
  const chosen =
    attempts.findLast(({ end }) => !end) ?? attempts.reduce((a, b) => ((b.end?.line ?? 0) > (a.end?.line ?? 0) ? b : a));
  const end = chosen.end && (await whatIsLacking(toolchain, source, chosen.end, first, absent));
  const undeclared = language === "c" && included.length > 0 ? attempts[0].undeclared : [];
  return { ...chosen, end, absent, liberties: libertiesOf(source, chosen.copy.declarations, undeclared, isForJudge) };
}

/**
 * Tells an error that is only our compiler's from one that the learner's would give too.
 * @type {(toolchain: Toolchain, source: Source, error: End, dialect: Dialect, absent?: {name: string, line: number}) => Promise<End>}
 */
async function whatIsLacking(toolchain, source, error, dialect, absent) {
  const { message = "", line } = error;
  const lacks = (/** @type {string} */ name) => ({ kind: "missing", name, line });
  if (/exceptions disabled/.test(message)) return lacks("exception handling");
  if (absent && /undeclared|unknown type|no \w+ named|expected namespace/.test(message))
    return { ...lacks(`the header ${absent.name}`), line: absent.line };
  if (toolchain.language === "cpp" && /variable-sized object|variable length array/.test(message))
    return lacks("GCC’s kind of variable-length array");
  if (toolchain.language === "c" && /definition is not allowed/.test(message) && isBalanced(source.text))
    return lacks("a function inside a function");
  const narrow = new Source(source.written, toolchain.language, false);
  return narrow.text !== source.text && !(await attempt(toolchain, narrow, dialect)).end ? lacks("a long of 64 bits") : error;
}

/** @type {(source: Source, declarations: Node[], undeclared: string[], isForJudge: boolean) => Liberty[]} */
function libertiesOf({ includes, code }, declarations, undeclared, isForJudge) {
  const included = includes.map(({ name }) => name);
  const main = declarations.find((node) => isFunction(node) && node.name === "main");
  const hasAll = included.includes("bits/stdc++.h");
  const containers = [...code.matchAll(/\b(vector|(?:unordered_)?(?:set|map)|stack|queue|bitset)\s*</g)].map(([, name]) => name);
  const lacking = hasAll || isForJudge || !main ? [] : [...undeclared, ...containers.filter((name) => !included.includes(name))];
  const isTaken = (/** @type {Node} */ { kind, name, isUsed }) =>
    kind === "VarDecl" && isUsed && /^(count|left|right|size|data|min|max|next|prev|rank)$/.test(name);
  const taken = hasAll && !/(?<!\w)::/.test(code) && /using\s+namespace\s+std/.test(code) ? declarations.filter(isTaken).map(({ name }) => name) : [];
  const found = {
    header: included.filter((name) => FROM_ELSEWHERE.test(name)),
    main: main && resultTypeOf(main) === "void" ? ["void main"] : [],
    undeclared: [...new Set(lacking)],
    taken,
  };
  return Object.entries(found).flatMap(([kind, names]) => names.slice(0, 3).map((name) => ({ kind, name })));
}

/**
 * Returns the dialect in which several copies of a program can share a unit, or nothing if they cannot.
 * @type {(toolchain: Toolchain, dialect: Dialect, declarations: Node[]) => Dialect | undefined}
 */
export function forCopies({ language }, dialect, declarations) {
  if (language === "c") {
    const named = declarations.flatMap((node) => (node.kind === "EnumDecl" ? descendants(node) : [node]));
    return { ...dialect, names: [...new Set(named.map(({ name }) => name))].filter(Boolean) };
  }
  // Every copy's globals would be made in every run, so none may run code of the program.
  const classes = declarations.filter((node) => node.definitionData?.hasUserDeclaredConstructor).map(({ name }) => name);
  const runs = (/** @type {Node} */ { kind, type }) =>
    kind.endsWith("CallExpr") || (kind === "CXXConstructExpr" && classes.includes(type.qualType));
  return dialect.hasNamespace && !declarations.some((node) => node.kind === "VarDecl" && descendants(node).some(runs))
    ? dialect
    : undefined;
}
