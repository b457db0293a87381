// Finds the terms on which a program compiles: its headers, and the liberties that older compilers and judges allow.
import { addCopy, withDeclarations } from "./copies.js";
import { isBalanced, Source } from "./source.js";
import { COPY_MARKS, isFunction, readTree, resultTypeOf } from "./tree.js";
import { Unit } from "./unit.js";
import { LACKS_WIDTH, TELLS_WIDTH } from "./widths.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {import("./toolchain.js").Toolchain} Toolchain
 * @typedef {import("../protocol.js").End} End
 * @typedef {object} Dialect
 * @property {string[]} headers
 * @property {string} opening text of ours that comes before the program
 * @property {boolean} hasNamespace whether a copy of the program stands in a namespace of its own
 * @property {string[]} names those that a copy in C has for itself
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

// These are functions of Turbo C, of Windows and of GCC's library.
const OF_OTHER_LIBRARIES =
  /(?:undeclared \w+|no member named) '(__lg|_Find_\w+|_?(?:gotoxy|kbhit|c(?:printf|puts|scanf)|putch|text(?:color|background)|where[xy]|clreol|itoa|randomize|strrev))'/;

const NOT_STANDARD = /^(conio|iomanip|iostream)\.h$/;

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
  const asksWidth = TELLS_WIDTH.exec(source.code);
  const lack = asksWidth ? { ...LACKS_WIDTH, line: source.position(asksWidth.index).line } : undefined;
  const end = error ? ((await whatIsLacking(toolchain, source, error, chosen.dialect)) ?? error) : lack;
  return {
    ...chosen,
    end,
    liberties: libertiesOf(
      source,
      absentHeaders(toolchain, source),
      chosen.copy.declarations,
      toolchain.language === "c" ? first.undeclared : [],
    ),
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

/**
 * A judge supplies main, along with the headers and `using namespace std`.
 * @param {Source} source
 */
function isForJudge({ code }) {
  return /\bclass\s+Solution\b/.test(code) || !/\bmain\b/.test(code);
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
  const nameIn = (/** @type {{message: string}} */ { message }) => message.replace(COPY_MARKS, "").split("'")[1];
  const calls = like(/undeclared function/);

  // GCC lets a void function be called above its definition.
  const late = like(/^conflicting types/)
    .map(nameIn)
    .filter((name) => calls.map(nameIn).includes(name));
  const opening = late.map((name) => `void ${name}();`).join("");
  if (opening && !dialect.opening) return attempt(toolchain, source, { ...dialect, opening });
  // Our library's headers declare more names than GCC's do, such as `index`.
  const names = toolchain.language === "c" ? like(/different kind of symbol/).map(nameIn) : [];
  if (names.length > 0 && dialect.names.length === 0) return attempt(toolchain, source, { ...dialect, names });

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
  const [absent] = absentHeaders(toolchain, source);
  const foreign = /is_signed/.test(message) && source.code.includes("__gcd") ? "__gcd" : OF_OTHER_LIBRARIES.exec(message)?.[1];
  if (foreign) return lacks(`the function ${foreign}`);
  if (absent && /undeclared|unknown type|no \w+ named|expected namespace/.test(message))
    return { ...lacks(`the header ${absent.name}`), line: absent.line };
  if (/invalid operands.*\('const /.test(message) && /operator\s*<\s*\([^(),]*\)\s*\{/.test(source.code))
    return lacks("GCC’s sort, with an operator< that is not const");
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

/**
 * Returns the headers that a program includes, and that we neither have nor stand in for.
 * @type {(toolchain: Toolchain, source: Source) => Source["includes"]}
 */
function absentHeaders(toolchain, source) {
  return source.includes.filter(({ name }) => !toolchain.has(name) && !/^(bits\/stdc\+\+|iostream|iomanip)\.h$/.test(name));
}

/**
 * Lists what we let pass, and a judge may refuse.
 * @type {(source: Source, absent: Source["includes"], declarations: Node[], undeclared: string[]) => {kind: string, name: string}[]}
 */
function libertiesOf(source, absent, declarations, undeclared) {
  const { code } = source;
  const included = source.includes.map(({ name }) => name);
  const main = declarations.find((node) => isFunction(node) && node.name === "main");
  const hasAll = included.includes("bits/stdc++.h");
  const containers = [...code.matchAll(/\b(vector|(?:unordered_)?(?:set|map)|stack|queue|bitset)\s*</g)].map(([, name]) => name);
  const lacking = [...undeclared, ...containers.filter((name) => !included.includes(name))];
  const seesStd = /using\s+namespace\s+std/.test(code) && !/(?<!\w)::/.test(code);
  const globals = declarations.filter(({ kind, isUsed }) => kind === "VarDecl" && isUsed).map(({ name }) => name);
  const standard = split(
    `left right size data min max next prev rank ${hasAll || included.includes("algorithm") ? "count" : ""}`,
  );
  const found = {
    header: included.filter((name) => NOT_STANDARD.test(name)),
    absent: absent.map(({ name }) => name),
    main: main && resultTypeOf(main) === "void" ? ["void main"] : [],
    undeclared: hasAll || isForJudge(source) || !main ? [] : [...new Set(lacking)],
    taken: globals.filter((name) => seesStd && standard.includes(name)),
  };
  return Object.entries(found).flatMap(([kind, names]) => names.slice(0, 3).map((name) => ({ kind, name })));
}
