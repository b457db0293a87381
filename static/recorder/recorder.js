// Outlines, runs and records a learner's JavaScript program. It judges nothing.
import { saveBuiltIns } from "./builtins.js";
import { instrument } from "./instrument.js";
import { Limits, STACK_OVERFLOW, Stop } from "./limits.js";
import { outline } from "./outline.js";
import { edited, encode } from "./protocol.js";
import { Lacking, Surroundings } from "./surroundings.js";
import { parseProgram } from "./syntax.js";
import { MOST_DEPTH, Tracker } from "./tracker.js";
import { ANSWER_ITEMS, Values } from "./values.js";

// A page, a test runner or another engine gives a program these names, so to use one is no mistake.
const FROM_ELSEWHERE =
  /^(document|window|localStorage|confirm|requestAnimationFrame|Worker|\$|jQuery|_|d3|React|describe|it|test|expect|print|readline|Deno|Bun|Buffer)$/;

/** @type {import("./protocol.js").Prepared} */
let prepared = { source: "", variants: [] };
/** @type {(() => void) | undefined} */
let restoreBuiltIns;

const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);

/** @param {string} request */
export async function run(request) {
  return encode(await answer(JSON.parse(request)));
}

/**
 * @param {import("./protocol.js").Request} asked
 * @returns {Promise<{response: object, events?: Int32Array}>}
 */
async function answer(asked) {
  if ("prepare" in asked) {
    prepared = asked.prepare;
    return { response: {} };
  }
  let program;
  try {
    if ("outline" in asked) return { response: { outline: outline(parseProgram(asked.outline)) } };
    program = instrument(
      edited(prepared.source, prepared.variants[asked.run.variant]),
      asked.run.entry,
      asked.run.limits.events > 0,
    );
  } catch (error) {
    const { message, loc } = /** @type {Error & {loc?: {line: number, column: number}}} */ (error);
    const place = { line: loc?.line, from: loc?.column };
    return {
      response: { end: { kind: "syntax", name: "SyntaxError", message: message.replace(/ \(\d+:\d+\)$/, ""), ...place } },
    };
  }
  return execute(asked.run, program);
}

/**
 * @param {import("./protocol.js").Run} asked
 * @param {ReturnType<typeof instrument>} program
 */
async function execute(asked, { code, sites }) {
  const limits = new Limits(asked.limits);
  const values = new Values();
  const tracker = new Tracker(sites, values, limits);
  const surroundings = new Surroundings(asked, prepared.source, limits, tracker);
  const names = { ...surroundings.globals, $$: tracker };
  let returned = 0;
  let end;
  restoreBuiltIns ??= saveBuiltIns();
  surroundings.installChance();
  try {
    // The inner function lets the program declare names such as `process` for itself.
    const main = new AsyncFunction(...Object.keys(names), `return (async () => {${code}\n})()`);
    const entry = await surroundings.settle(main(...Object.values(names)));
    for (const n of asked.entry ? [...asked.earlier, asked.n] : []) {
      tracker.loaded();
      surroundings.output.chunks.length = 0;
      const result = await surroundings.settle(entry(n));
      returned = values.add(typeof result?.next === "function" ? [...result] : result, ANSWER_ITEMS);
    }
  } catch (error) {
    end = { ...describe(error), line: tracker.lineOf(error) };
  }
  restoreBuiltIns();
  tracker.finish();
  await surroundings.rejections(); // Those that are still on their way must not reach the next run.
  const { output, readInput, drew } = surroundings;
  const sitesUsed = limits.events ? sites.table : [];
  return {
    response: {
      end,
      returned,
      ticks: limits.ticks,
      output: output.chunks,
      readInput,
      drew,
      values: values.table,
      sites: sitesUsed,
    },
    events: tracker.events(),
  };
}

/** @param {unknown} error */
function describe(error) {
  if (error instanceof Stop) return { kind: error.limit, depth: MOST_DEPTH };
  if (error instanceof Lacking) return { kind: "missing", name: error.message };
  if (!(error instanceof Error))
    return { kind: "error", name: "Error", message: typeof error === "string" ? error.slice(0, 300) : "" };
  const message = String(error.message).slice(0, 300);
  if (STACK_OVERFLOW.test(message)) return { kind: "depth" };
  // Each engine has its own words for a lack of memory.
  if (error.name === "MemoryError" || /out of memory|allocation|invalid string length/i.test(message)) return { kind: "memory" };
  const lacking = error instanceof ReferenceError && message.split(/[ :']+/).find((word) => FROM_ELSEWHERE.test(word));
  return lacking
    ? { kind: "missing", name: `${lacking} from a web page or another tool` }
    : { kind: "error", name: String(error.name), message };
}
