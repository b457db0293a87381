// Runs a compiled program once, as a new process would, and says what it did.
import { Limits, STACK_OVERFLOW, Stop } from "../limits.js";
import { Ending, forLackOfInput, ourFailure } from "../protocol.js";
import { MOST_DEPTH, Tracker } from "../tracker.js";
import { ANSWER_ITEMS, Values } from "../values.js";
import { STATIC } from "./classfile.js";
import { library, programLoader } from "./machine/classes.js";
import { signatureOf } from "./machine/descriptors.js";
import { arrayOf, box, classOf, isA, simpleNameOf, string } from "./machine/objects.js";
import { lacking, run } from "./machine/run.js";
import { HOOKS, Hooks } from "./recording/hooks.js";
import { Reader } from "./recording/reader.js";
import { World } from "./world.js";

/**
 * @typedef {import("./machine/classes.js").JavaClass} JavaClass
 * @typedef {import("./machine/classes.js").Method} Method
 * @typedef {import("../protocol.js").End} End
 * @typedef {{type: JavaClass, method: Method, args: unknown[], maker?: Method, makerArgs?: unknown[]}} Start The maker is a constructor.
 */

const NO_SITES = { table: [], starts: [], assigned: [] };

/**
 * @param {import("../protocol.js").Run} asked
 * @param {import("./program.js").Built} built The run is recorded if this has sites.
 */
export function execute(asked, built) {
  const { sites } = built;
  const limits = new Limits({ ...asked.limits, events: sites ? asked.limits.events : 0 });
  const values = new Values({ neverChange: true });
  const tracker = new Tracker(sites ?? NO_SITES, values, limits);
  const world = new World(asked, limits, tracker);
  run.start(limits, world);
  const hooks = sites && new Hooks(sites, tracker);
  // Classes with hooks are loaded for one run alone, since their code is bound to its hooks.
  const loader = hooks ? programLoader(built.classes, { [HOOKS.replace(".", "/")]: hooks.written() }) : built.loader;
  loader.around = hooks?.around;

  let returned = 0;
  /** @type {End | undefined} */
  let end;
  try {
    const classes = [...built.classes.keys()].map((name) => loader.need(name));
    for (const n of asked.entry ? [...asked.earlier, asked.n] : [asked.n]) {
      const start = asked.entry ? findEntry(classes, asked.entry, n) : findMain(classes, built.mainClass, asked.arguments);
      start.type.initialise();
      hooks?.prepareCall(classes);
      if (asked.entry) world.output.chunks.length = 0;
      const [result, type] = [call(start), signatureOf(start.method.descriptor).result];
      returned = type === "V" ? 0 : values.add(new Reader(ANSWER_ITEMS).read(result, type), ANSWER_ITEMS);
    }
  } catch (error) {
    end = { line: run.line, ...describe(error) };
  }
  // The JDK would have printed a part of it, which we do not work out.
  if (world.overflowed.size > 0 && (!end || end.kind === "exit")) end = lacking("much output that is never flushed").end;
  hooks?.reader.refresh();
  tracker.finish();
  const { output, readInput, drew, hasEndedInput } = world;
  const recorded = { sites: sites?.table, slips: hooks && [...hooks.slips.values()] };
  return {
    response: {
      end: hasEndedInput ? forLackOfInput(end) : end,
      returned,
      ticks: limits.ticks,
      output: output.chunks,
      readInput,
      drew,
      values: values.table,
      ...recorded,
    },
    events: tracker.events(),
  };
}

/** @type {(classes: JavaClass[], name: string, words: string[]) => Start} */
function findMain(classes, name, words) {
  const type = classes.find((each) => simpleNameOf(each) === name);
  const method = type?.method("main(String[])") ?? type?.method("main()");
  if (!type || !method) throw lacking("a method main");
  return { type, method, args: [arrayOf(library.need("[Ljava/lang/String;"), words.map(string))] };
}

/** @type {(classes: JavaClass[], entry: import("../protocol.js").Entry, n: number) => Start} */
function findEntry(classes, entry, n) {
  for (const type of classes.filter((each) => !entry.class || simpleNameOf(each) === entry.class)) {
    for (const [parameter, size] of Object.entries({ int: n, long: BigInt(n), Integer: box("I", n) })) {
      const taker = type.method(`${entry.sizeToClass ? "<init>" : entry.name}(${parameter})`);
      const method = entry.sizeToClass ? type.method(`${entry.name}()`) : taker;
      if (taker && method)
        return entry.sizeToClass ? { type, method, args: [], maker: taker, makerArgs: [size] } : { type, method, args: [size] };
    }
  }
  throw lacking(`a method ${entry.name} that takes n`);
}

/** Calls a method, on a new object unless it is static, as a judge does. @param {Start} start */
function call({ type, method, args, maker = type.method("<init>()"), makerArgs = [] }) {
  if (method.flags & STATIC) return method.call(...args);
  if (!maker) throw lacking(`a way to make a ${simpleNameOf(type)} from nothing`);
  const object = type.create();
  maker.call(object, ...makerArgs);
  return method.call(object, ...args);
}

/** @type {(error: any) => End} */
function describe(error) {
  if (error instanceof Ending) return error.end;
  if (error instanceof Stop) return { kind: error.limit, depth: MOST_DEPTH };
  if (isA(error, "java/lang/Throwable"))
    return { kind: "error", name: simpleNameOf(classOf(error)), message: error.message?.text.slice(0, 300), line: error.line };
  if (STACK_OVERFLOW.test(error)) return { kind: "depth", depth: run.depth };
  // Each engine has its own words for a lack of memory.
  if (/out of memory|allocation|invalid (string|array) length/i.test(error)) return { kind: "memory" };
  return ourFailure("Java machine", error);
}
