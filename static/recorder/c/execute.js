// Runs a compiled program once, in a new instance, and says what it did.
import { Limits, STACK_OVERFLOW, Stop } from "../limits.js";
import { Ending, forLackOfInput } from "../protocol.js";
import { Tracker } from "../tracker.js";
import { ANSWER_ITEMS, Values } from "../values.js";
import { FIRST_ENTRY, MAIN, SET_UP } from "./driver.js";
import { Guards } from "./guards.js";
import { Hooks } from "./hooks.js";
import { Memory } from "./memory.js";
import { Reader } from "./reader.js";
import { System } from "./system.js";
import { STACK_BYTES } from "./toolchain.js";

/**
 * @param {import("../protocol.js").Run} asked
 * @param {import("./builder.js").Built} built
 * @param {import("./toolchain.js").Language} language
 */
export async function execute(asked, { module, sites, entries, copy, switched = [-1, -1] }, language) {
  const limits = new Limits(asked.limits);
  const values = new Values();
  const tracker = new Tracker(sites, values, limits);
  const memory = new Memory();
  const guards = new Guards(memory, sites.checks, tracker, limits, asked.heedless);
  const hooks = new Hooks(sites, tracker, guards, asked.n, language);
  const system = new System(asked, limits, tracker, () => ({
    pauses: Boolean(sites.details[hooks.site].pauses),
    readsToEnd:
      sites.table[hooks.site].kind === "loop" &&
      !sites.table[hooks.site].reads?.some((name) => /\b(f?getc|getchar|get|ignore)$/.test(name)),
  }));
  const entry = entries.findIndex(({ name, class: owner }) => name === asked.entry?.name && owner === asked.entry.class);
  let [returned, n] = [0, 0];

  /** @type {(address: number, count: number, heights: number) => void} */
  function __nq_answer(address, count, heights) {
    const { type } = entries[entry];
    const value =
      type?.kind === "boards"
        ? guards.boards(memory.word(address), count, heights ? memory.word(heights) : undefined, n, hooks.lastLine)
        : type && new Reader(memory, ANSWER_ITEMS, Infinity).read(type, address);
    returned = values.add(value, ANSWER_ITEMS);
  }

  const given = system.imports(memory);
  const ours = { ...given.library, ...guards.imports(), ...hooks.imports(), __nq_answer, __nq_tick: () => limits.tick() };
  const undefinedFunction = (/** @type {string} */ symbol) => () => {
    // A symbol with our namespace in it is of a function in C++ that the program itself declares.
    const error = {
      kind: "error",
      name: "a linker error",
      message: "a function is declared, and has no body with the same parameters",
    };
    throw new Ending(
      symbol.includes("__nq")
        ? error
        : { kind: "missing", name: `the body of ${symbol.startsWith("_Z") ? "a function" : symbol}` },
    );
  };
  const env = new Proxy(ours, { get: (known, name) => Reflect.get(known, name) ?? undefinedFunction(String(name)) });
  const instance = await WebAssembly.instantiate(module, { env, wasi_snapshot_preview1: given.system });
  const exports = /** @type {any} */ (instance.exports);
  const start = exports[`start${copy}`];
  memory.attach(exports.memory, exports.__nq_writable.value, exports.__heap_base.value);

  let end;
  try {
    exports.choose(Number(tracker.recording), ...switched);
    system.wasi.initialize(/** @type {any} */ (instance));
    start(SET_UP, 0, 0);
    if (!asked.entry) {
      hooks.leaveTopLevel();
      start(MAIN, asked.arguments.length + 1, writeArguments(guards, ["queens", ...asked.arguments]));
      finish(exports);
    }
    for (n of asked.entry ? [...asked.earlier, asked.n] : []) {
      hooks.leaveTopLevel();
      system.output.chunks.length = 0;
      start(entry < 0 ? -1 : FIRST_ENTRY + entry, n, 0);
    }
  } catch (error) {
    end = { line: tracker.line(), ...describe(error, hooks.depth, exports.__stack_pointer.value >>> 0 > STACK_BYTES) };
  }
  if (system.hasEndedInput) end = forLackOfInput(end);
  hooks.refresh();
  tracker.finish();
  const { output, readInput, drew } = system;
  const used = limits.events ? sites.table : [];
  return {
    response: { end, returned, ticks: limits.ticks, output: output.chunks, readInput, drew, values: values.table, sites: used },
    events: tracker.events(),
  };
}

/**
 * Ends the program as a return from main does, which closes its files.
 * @param {{finish: () => void}} exports
 */
function finish(exports) {
  try {
    exports.finish();
  } catch (error) {
    if (!(error instanceof Ending && error.end.kind === "exit")) throw error;
  }
}

/** @type {(guards: Guards, texts: string[]) => number} */
function writeArguments(guards, texts) {
  const list = guards.allocate(4 * texts.length + 4, 1);
  for (const [i, text] of texts.entries()) {
    const bytes = new TextEncoder().encode(text);
    const address = guards.allocate(bytes.length + 1, 1);
    guards.memory.bytes.set(bytes, address);
    guards.memory.view.setUint32(list + 4 * i, address, true);
  }
  return list;
}

/** @type {(error: unknown, depth: number, isStackFull: boolean) => import("../protocol.js").End} */
function describe(error, depth, isStackFull) {
  if (error instanceof Ending) return error.end;
  if (error instanceof Stop) return { kind: error.limit, depth };
  const message = String(error);
  if (isStackFull || STACK_OVERFLOW.test(message)) return { kind: "depth", depth };
  // Each engine has its own words for these.
  if (error instanceof RangeError && /memory|allocation/i.test(message)) return { kind: "memory" };
  if (/out of bounds|outside the bounds/i.test(message))
    return { kind: "undefined", name: "bad pointer", message: "it uses memory that is not its own" };
  return { kind: "missing", name: "a rare feature of the language", message };
}
