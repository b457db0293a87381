// Finds the terms on which a program compiles: its headers, and the liberties that older compilers and judges allow.
import { addCopy, withDeclarations } from "./copies.js";
import { isBalanced, Source } from "./source.js";
import { COPY_MARKS, isFunction, readTree, resultTypeOf } from "./tree.js";
import { Unit } from "./unit.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {import("./toolchain.js").Toolchain} Toolchain
 * @typedef {import("../protocol.js").End} End
 * @typedef {object} Dialect
 * @property {string[]} headers
 * @property {string} opening text of ours that comes before the program
 * @property {boolean} hasNamespace whether a copy of the program stands in a namespace of its own
 * @property {string[]} names those that each copy in C must have for itself
 */

const split = (/** @type {string} */ words) => words.split(/\s+/);

const HEADERS_OF_C = split("assert.h conio.h ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h");

/**
 * In C++, a program gets these if it can, whatever it includes. So they are compiled only once, and stand in for bits/stdc++.h.
 * @type {Record<import("./toolchain.js").Language, string[]>}
 */
export const USUAL = {
  c: [],
  cpp: split(`algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime deque functional iomanip
    iostream iterator limits list map memory numeric queue set sstream stack string tuple unordered_map unordered_set utility
    vector ${HEADERS_OF_C.join(" ")}`),
};

/** These take long to compile, so only a program in C++ that seems to use one gets it without asking. */
const RARE = {
  chrono: /\bchrono\b/,
  fstream: /fstream\b/,
  optional: /\boptional\s*</,
  random: /mt19937|random_(device|engine)|_distribution\b/,
  ranges: /\bviews::/,
  thread: /\b(this_)?thread\b/,
};

const NOT_STANDARD = /^(conio|dos|iomanip|iostream|process|windows)\.h$/;

/**
 * Returns the first way in which a program compiles. If there is none, its `end` says why.
 * @param {Toolchain} toolchain
 * @param {Source} source
 */
export async function settle(toolchain, source) {
  const [usual, other, last] = dialectsFor(toolchain, source);
  const first = await attempt(toolchain, source, usual);
  const second = first.error || first.unknownCall ? await attempt(toolchain, source, other) : first;
  // If both fail, one may do so only because of its terms, and then sooner. But a stray brace would close our namespace.
  const isFirstBetter = second.error && (!first.error || (isBalanced(source.text) && first.error.line > second.error.line));
  let chosen = isFirstBetter ? first : second;
  // The last terms take seconds, and cannot mend an error of plain grammar or spelling.
  if (last && chosen.error && !/^(expected|extraneous|use of undeclared|unknown type)|exceptions/.test(chosen.error.message)) {
    const third = await attempt(toolchain, source, last);
    if (!third.error) chosen = third;
  }
  const error = chosen.error ?? (chosen === second ? chosen.unknownCall : undefined);
  const end = error && ((await whatIsLacking(toolchain, source, error, chosen.dialect)) ?? error);
  return {
    ...chosen,
    end,
    liberties: libertiesOf(source, chosen.copy.declarations, toolchain.language === "c" ? first.undeclared : []),
  };
}

/**
 * Returns the terms to try, in their order.
 * @type {(toolchain: Toolchain, source: Source) => Dialect[]}
 */
function dialectsFor(toolchain, source) {
  const included = source.includes.map(({ name }) => name);
  const withHeaders = (/** @type {string[]} */ names) => {
    const headers = [...new Set(names)].filter((name) => toolchain.has(name));
    return { headers, opening: "", hasNamespace: false, names: [] };
  };
  const own = withHeaders(included.toSorted());
  if (toolchain.language === "c") {
    const full = withHeaders([...HEADERS_OF_C, "unistd.h", ...own.headers]);
    return included.length > 0 ? [own, full] : [full, own];
  }
  const implied = Object.entries(RARE).flatMap(([header, sign]) => (sign.test(source.code) ? [header] : []));
  const opening = isForJudge(source) || included.includes("iostream.h") ? "using namespace std;" : "";
  const full = { ...withHeaders([...USUAL.cpp, ...implied, ...own.headers]), opening };
  // In a namespace, a global such as `count` cannot clash with a header that the program never included. But a few things must
  // be outside one. And a function such as `search` can clash even so, if its arguments have the library's types.
  return [{ ...full, hasNamespace: true }, full, { ...own, opening, hasNamespace: true }];
}

/** @param {Source} source */
function isForJudge({ code }) {
  return /\bclass\s+Solution\b/.test(code);
}

/**
 * @param {Toolchain} toolchain
 * @param {Source} source
 * @param {Dialect} dialect
 */
async function attempt(toolchain, source, dialect) {
  const unit = new Unit();
  const place = addCopy(unit, dialect, source, 0);
  const { json, diagnostics } = await toolchain.check(unit.text, dialect.headers, true);
  const like = (/** @type {RegExp} */ pattern) => diagnostics.filter(({ message }) => pattern.test(message));
  const nameIn = (/** @type {{message: string}} */ { message }) => message.split("'")[1];
  const calls = like(/undeclared function/);

  // GCC lets a void function be called above its definition.
  const late = like(/^conflicting types/)
    .map(nameIn)
    .filter((name) => calls.map(nameIn).includes(name));
  const opening = late.map((name) => `void ${name}();`).join("");
  if (opening && !dialect.opening) return attempt(toolchain, source, { ...dialect, opening });

  const error = diagnostics.find(({ isError }) => isError);
  const copy = error ? { ...place, declarations: [] } : withDeclarations(place, readTree(json, unit), dialect);
  const isUnknown = (/** @type {string} */ name) => !copy.declarations.some((node) => node.name === name);
  const unknownCall = calls.find((call) => isUnknown(nameIn(call)));
  return {
    dialect,
    unit,
    copy,
    error: error && syntaxError(unit, error, source),
    unknownCall: unknownCall && syntaxError(unit, unknownCall, source),
    undeclared: like(/undeclared|unknown type name/)
      .map(nameIn)
      .filter(isUnknown),
  };
}

/**
 * Says where and why a unit does not compile, in the terms of the program as it was written.
 * @type {(unit: Unit, error: import("./toolchain.js").Diagnostic, source: Source) => End & {line: number, message: string}}
 */
export function syntaxError(unit, error, source) {
  const index = unit.indexOf(error);
  const { line, from } = unit.written(index, index) ?? source.position(source.code.trimEnd().length);
  const said = error.message.replace(COPY_MARKS, "").replace(/; ISO C99.*/, "");
  const message = /long\s+long/.test(source.code) ? said : said.replaceAll("long long", "long");
  return { kind: "syntax", name: "error", message, line, from };
}

/**
 * Returns what we lack, if an error is only our compiler's and the learner's would not give it.
 * @type {(toolchain: Toolchain, source: Source, error: End & {message: string}, dialect: Dialect) => Promise<End | undefined>}
 */
async function whatIsLacking(toolchain, source, { message, line }, dialect) {
  const { language } = toolchain;
  const lacks = (/** @type {string} */ name) => ({ kind: "missing", name, line });
  const isStoodInFor = (/** @type {string} */ name) => toolchain.has(name) || /^(bits\/stdc\+\+|iostream|iomanip)\.h$/.test(name);
  // Our conio.h has only a few of its functions.
  const absent = source.includes.find(({ name }) => !isStoodInFor(name) || (name === "conio.h" && CONSOLE.test(message)));
  if (absent && /undeclared|unknown type|no \w+ named|expected namespace/.test(message))
    return { ...lacks(`the header ${absent.name}`), line: absent.line };
  if (/exceptions disabled/.test(message)) return lacks("exception handling");
  if (language === "cpp" && /variable-sized object|variable length array/.test(message))
    return lacks("GCC’s kind of variable-length array");
  if (language === "c" && /definition is not allowed/.test(message) && isBalanced(source.text))
    return lacks("a function inside a function");
  const narrow = new Source(source.written, language, false);
  return narrow.text !== source.text && !(await attempt(toolchain, narrow, dialect)).error
    ? lacks("a long of 64 bits")
    : undefined;
}

const CONSOLE = /'(_?(gotoxy|kbhit|c(printf|puts|scanf)|putch|text\w+|where[xy]|window|clreol)|[A-Z]+)'/;

/**
 * Lists what we let pass, and a judge may refuse.
 * @type {(source: Source, declarations: Node[], undeclared: string[]) => {kind: string, name: string}[]}
 */
function libertiesOf(source, declarations, undeclared) {
  const { code } = source;
  const included = source.includes.map(({ name }) => name);
  const main = declarations.find((node) => isFunction(node) && node.name === "main");
  const hasAll = included.includes("bits/stdc++.h");
  const containers = [...code.matchAll(/\b(vector|(?:unordered_)?(?:set|map)|stack|queue|bitset)\s*</g)].map(([, name]) => name);
  const lacking = [...undeclared, ...containers.filter((name) => !included.includes(name))];
  const seesStd = hasAll && /using\s+namespace\s+std/.test(code) && !/(?<!\w)::/.test(code);
  const globals = declarations.filter(({ kind, isUsed }) => kind === "VarDecl" && isUsed).map(({ name }) => name);
  const found = {
    header: included.filter((name) => NOT_STANDARD.test(name)),
    main: main && resultTypeOf(main) === "void" ? ["void main"] : [],
    undeclared: hasAll || isForJudge(source) || !main ? [] : [...new Set(lacking)],
    taken: globals.filter((name) => seesStd && /^(count|left|right|size|data|min|max|next|prev|rank)$/.test(name)),
  };
  return Object.entries(found).flatMap(([kind, names]) => names.slice(0, 3).map((name) => ({ kind, name })));
}
