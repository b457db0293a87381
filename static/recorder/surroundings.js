// What a program finds around it: the parts of Node and of a browser that read n, print and wait.
import { contents } from "./values.js";

/** @typedef {(...values: unknown[]) => unknown} Callback */

export class MissingModule extends Error {}

const nothing = () => {};

/**
 * Returns a partial module. Using a member that it lacks throws MissingModule, so that the program is not blamed.
 * @param {string} name
 * @param {object} members
 */
function partOf(name, members) {
  return new Proxy(members, {
    get(_, member) {
      if (typeof member === "string" && !(member in members)) throw new MissingModule(`${name}.${member}`);
      return Reflect.get(members, member);
    },
  });
}

export class Surroundings {
  /**
   * What was printed, with the line that printed it. Prompts and errors have line 0.
   * @type {{line: number, text: string}[]}
   */
  output = [];
  readInput = false;
  #printed = 0;
  /** @type {{time: number, run: () => unknown}[]} */
  #timers = [];
  #time = 0;
  #stdin;
  #lines;
  #limits;
  #tracker;

  /**
   * @param {string[]} args
   * @param {string} stdin
   * @param {boolean} isMain whether the program is run as a script, rather than loaded for its functions
   * @param {import("./limits.js").Limits} limits
   * @param {import("./tracker.js").Tracker} tracker
   */
  constructor(args, stdin, isMain, limits, tracker) {
    this.#stdin = stdin;
    this.#lines = stdin.trim().split("\n");
    this.#limits = limits;
    this.#tracker = tracker;
    /** @type {Callback} */
    const log = (...values) => this.#write(tracker.line(), `${format(values)}\n`);
    /** @type {Callback} */
    const warn = (...values) => this.#write(0, `${format(values)}\n`);
    const table = (/** @type {unknown} */ rows) =>
      log(Array.isArray(rows) ? `${rows.map((row) => show(row, 1)).join("\n")}\n` : rows);
    const hrtime = Object.assign(() => [0, 0], { bigint: () => 0n });
    const process = partOf("process", {
      argv: ["node", "program.js", ...args],
      hrtime,
      env: {},
      platform: "linux",
      exit: () => limits.stop("exit"),
      stdout: { write: (/** @type {unknown} */ text) => this.#write(tracker.line(), String(text)) },
      stderr: { write: (/** @type {unknown} */ text) => this.#write(0, String(text)) },
      stdin: this.#stream(() => [["data", this.#readAll()], ["end"]]),
    });
    const readline = { createInterface: () => this.#readline() };
    /** @type {Record<string, unknown>} */
    const modules = {
      process,
      readline,
      "readline/promises": readline,
      fs: partOf("fs", { readFileSync: () => this.#readAll() }),
      perf_hooks: { performance },
    };
    const module = { exports: {} };
    const require = (/** @type {string} */ name) => {
      const plain = name.replace(/^node:/, "");
      if (!Object.hasOwn(modules, plain)) throw new MissingModule(name);
      return modules[plain];
    };
    const known = { log, info: log, debug: log, dir: (/** @type {unknown} */ value) => log(value), table, warn, error: warn };
    this.globals = {
      console: new Proxy(known, { get: (methods, name) => Reflect.get(methods, name) ?? nothing }),
      process,
      require: Object.assign(require, { main: isMain ? module : undefined }),
      module,
      exports: module.exports,
      global: globalThis,
      __dirname: ".",
      alert: log,
      prompt: (/** @type {string} */ question) => this.#ask(question),
      setTimeout: (/** @type {Callback} */ run, delay = 0, /** @type {unknown[]} */ ...values) =>
        this.#later(() => run(...values), delay),
    };
  }

  /**
   * Waits for a result, and runs the timers and the callbacks for input, in their order but with no delay.
   * @param {any} result
   */
  async settle(result) {
    let settled = false;
    const outcome = Promise.resolve(result).finally(() => {
      settled = true;
    });
    outcome.catch(nothing);
    // The program is done when a round of promise callbacks passes in which it does nothing, and no timer is left.
    for (let isBusy = true; isBusy; ) {
      const ticks = this.#limits.ticks;
      for (let round = 0; round < 100; round++) await undefined;
      if (settled) await outcome;
      const timer = this.#timers.sort((a, b) => a.time - b.time).shift();
      this.#time = timer?.time ?? this.#time;
      await timer?.run();
      isBusy = timer !== undefined || ticks !== this.#limits.ticks;
    }
    if (this.#limits.reached) this.#limits.stop(this.#limits.reached);
    return settled ? outcome : undefined;
  }

  /**
   * @param {() => unknown} run
   * @param {number} delay
   */
  #later(run, delay) {
    return this.#timers.push({ time: this.#time + Number(delay), run: () => void Promise.resolve(run()).catch(nothing) });
  }

  #readAll() {
    this.readInput = true;
    return this.#stdin;
  }

  /** @param {string} question */
  #ask(question = "") {
    this.readInput = true;
    const line = this.#lines.shift() ?? this.#limits.stop("input");
    this.#write(0, `${question} ${line}\n`);
    return line;
  }

  /**
   * Returns a stream that emits some events soon after its first listener is added.
   * @param {() => [string, string?][]} events
   */
  #stream(events) {
    /** @type {[string, Callback][]} */
    const listeners = [];
    /** @type {(name: string, text?: string) => void} */
    const emit = (name, text) => {
      for (const [wanted, listener] of listeners) if (wanted === name) listener(text);
    };
    /** @type {(name: string, listener: Callback) => object} */
    const on = (name, listener) => {
      if (listeners.push([name, listener]) === 1) this.#later(() => events().map((event) => emit(...event)), 1);
      return stream;
    };
    const stream = { on, once: on, resume: nothing, setEncoding: nothing, close: nothing, setPrompt: nothing, prompt: nothing };
    return stream;
  }

  #readline() {
    const rest = () => (this.#readAll() ? this.#lines.splice(0) : []);
    const stream = this.#stream(() => [...rest().map((line) => /** @type {[string, string]} */ (["line", line])), ["close"]]);
    return Object.assign(stream, {
      question: (/** @type {string} */ question, /** @type {Callback | undefined} */ callback) =>
        callback ? this.#later(() => callback(this.#ask(question)), 0) : Promise.resolve(this.#ask(question)),
      async *[Symbol.asyncIterator]() {
        yield* rest();
      },
    });
  }

  /**
   * @param {number} line
   * @param {string} text
   */
  #write(line, text) {
    this.#printed += text.length;
    if (this.#printed > this.#limits.output) this.#limits.stop("output");
    const last = this.output.at(-1);
    if (last?.line === line) last.text += text;
    else this.output.push({ line, text });
    this.#tracker.printed(text);
  }
}

/** @param {unknown[]} values */
function format(values) {
  const texts = values.map((value) => (typeof value === "string" ? value : show(value, 0)));
  const first = texts.shift() ?? "";
  const filled = first.replace(/%[sdifoO]/g, (mark) => texts.shift() ?? mark);
  return [filled, ...texts].join(" ");
}

/**
 * Writes a value much as Node does, but leaves no items out: a list of boards must be seen whole to be judged.
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function show(value, depth) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "[Function]";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 4) return "[…]";
  const [kind, all] = contents(value);
  const items = Array.from(all, (item) => show(item, depth + 1));
  if (kind === "list" || kind === "set") {
    const oneLine = `[${items.join(", ")}]`;
    return depth > 0 || oneLine.length < 72 || typeof all[0] !== "object" ? oneLine : `[\n  ${items.join(",\n  ")}\n]`;
  }
  return `{ ${items.flatMap((item, i) => (i % 2 ? [`${all[i - 1]}: ${item}`] : [])).join(", ")} }`;
}

/**
 * Runs a program, and then undoes what it did to the globals and to the built-in classes.
 * @param {number} seed for Math.random, since the recorded run must repeat the judged one
 * @param {() => Promise<void>} run
 */
export async function keepingBuiltIns(seed, run) {
  const classes = [Object, Array, String, Number, Set, Map, Function];
  const objects = [globalThis, Math, JSON, ...classes, ...classes.map((type) => type.prototype)];
  const saved = objects.map((object) => Object.getOwnPropertyDescriptors(object));
  let state = seed;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  try {
    await run();
  } finally {
    objects.forEach((object, i) => {
      for (const key of Reflect.ownKeys(object)) if (!Object.hasOwn(saved[i], key)) Reflect.deleteProperty(object, key);
      Object.defineProperties(object, /** @type {PropertyDescriptorMap} */ (saved[i]));
    });
  }
}
