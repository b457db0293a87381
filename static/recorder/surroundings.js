// What a program finds around it: the parts of Node and of a browser that read n, print and wait.
import { format, show } from "./console.js";
import { Output, seededRandom } from "./outside.js";

/** @typedef {(...values: unknown[]) => unknown} Callback */

/** Thrown when a program needs something that its own machine has, and the sandbox has not. */
export class Lacking extends Error {}

// Waiting for a timer takes us about as long as this many ticks take the program.
const TICKS_FOR_A_TIMER = 500;
// A chunk is the text that one line prints in a row. Many short ones make a response too large.
const nothing = () => {};

/** @type {(reason: unknown) => void} */
let onRejection = nothing;

/**
 * The host calls this for each promise that was rejected and has no handler.
 * @param {unknown} reason
 */
export function noteRejection(reason) {
  onRejection(reason);
}

/**
 * Returns a partial module. Using a member that it lacks throws Lacking, so that the program is not blamed.
 * @template {object} Members
 * @param {string} name
 * @param {Members} members
 */
function partOf(name, members) {
  return new Proxy(members, {
    get(_, member) {
      if (typeof member === "string" && member !== "then" && !(member in members)) throw new Lacking(`${name}.${member}`);
      return Reflect.get(members, member);
    },
  });
}

export class Surroundings {
  readInput = false;
  drew = false;
  /** @type {{id: number, time: number, run: () => unknown, every?: number}[]} */
  #timers = [];
  #timersMade = 0;
  #time = 0;
  /** @type {unknown[]} */
  #rejected = [];
  #hasPromises;
  #seed;
  #stdin;
  #lines;
  #limits;

  /**
   * @param {import("./protocol.js").Run} asked
   * @param {string} source
   * @param {import("./limits.js").Limits} limits
   * @param {import("./tracker.js").Tracker} tracker
   */
  constructor({ arguments: args, stdin, entry, seed }, source, limits, tracker) {
    // Asking the host about rejections is slow, and most programs have no promises.
    this.#hasPromises = /async|promise|nextTick/i.test(source);
    onRejection = (reason) => this.#rejected.push(reason);
    this.#seed = seed;
    this.output = new Output(limits, tracker);
    this.#stdin = stdin;
    this.#lines = stdin.trim().split("\n");
    this.#limits = limits;
    /** @type {Callback} */
    const log = (...values) => this.output.write(tracker.line(), `${format(values)}\n`);
    /** @type {Callback} */
    const warn = (...values) => this.output.write(0, `${format(values)}\n`);
    const table = (/** @type {unknown} */ rows) =>
      log(Array.isArray(rows) ? `${rows.map((row) => show(row, 1)).join("\n")}\n` : rows);
    const hrtime = Object.assign(() => [0, 0], { bigint: () => BigInt(Math.round(this.#now() * 1e6)) });
    const performance = partOf("performance", { now: () => this.#now() });
    /** @type {(run: Callback, ...values: unknown[]) => number} */
    const soon = (run, ...values) => this.#later(() => run(...values), 0);
    const cancel = (/** @type {number} */ id) => {
      this.#timers = this.#timers.filter((timer) => timer.id !== id);
    };
    const process = partOf("process", {
      argv: ["node", "program.js", ...args],
      hrtime,
      env: {},
      platform: "linux",
      exit: () => limits.stop("exit"),
      nextTick: (/** @type {Callback} */ run, /** @type {unknown[]} */ ...values) =>
        void Promise.resolve().then(() => run(...values)),
      stdout: partOf("process.stdout", {
        write: (/** @type {unknown} */ text) => this.output.write(tracker.line(), String(text)),
      }),
      stderr: partOf("process.stderr", { write: (/** @type {unknown} */ text) => this.output.write(0, String(text)) }),
      stdin: this.#stream("process.stdin", () => [["data", this.#readAll()], ["end"]]),
    });
    const readline = partOf("readline", { createInterface: () => this.#readline() });
    const readFileSync = (/** @type {unknown} */ file) => {
      if (file !== 0 && !/^\.?\/?dev\/stdin$/.test(String(file))) throw new Lacking(`the file ${file}`);
      return this.#readAll();
    };
    /** @type {Record<string, unknown>} */
    const modules = {
      process,
      readline,
      "readline/promises": readline,
      fs: partOf("fs", { readFileSync }),
      perf_hooks: { performance },
    };
    const module = { exports: {} };
    const require = (/** @type {string} */ name) => {
      const plain = name.replace(/^node:/, "");
      if (!Object.hasOwn(modules, plain)) throw new Lacking(`the module ${name}`);
      return modules[plain];
    };
    const known = { log, info: log, debug: log, dir: (/** @type {unknown} */ value) => log(value), table, warn, error: warn };
    this.globals = {
      console: new Proxy(known, { get: (methods, name) => Reflect.get(methods, name) ?? nothing }),
      process,
      require: Object.assign(require, { main: entry ? undefined : module }),
      module,
      exports: module.exports,
      global: globalThis,
      __dirname: ".",
      __filename: "program.js",
      performance,
      alert: log,
      prompt: (/** @type {string} */ question) => this.#ask(question),
      setTimeout: (/** @type {Callback} */ run, delay = 0, /** @type {unknown[]} */ ...values) =>
        this.#later(() => run(...values), delay),
      setInterval: (/** @type {Callback} */ run, delay = 0, /** @type {unknown[]} */ ...values) =>
        this.#later(() => run(...values), delay, Number(delay) || 1),
      setImmediate: soon,
      clearTimeout: cancel,
      clearInterval: cancel,
      clearImmediate: cancel,
    };
  }

  /** Makes Math.random and Date.now the same in every run with this seed. */
  installChance() {
    const random = seededRandom(this.#seed);
    Math.random = () => {
      this.drew = true;
      return random();
    };
    Date.now = () => 1_800_000_000_000 + this.#seed + Math.floor(this.#now());
  }

  /** The clock follows the program's own work, so that a run is the same on any device. */
  #now() {
    this.#time += 0.1; // So a loop that waits by watching the clock soon ends.
    return this.#time + this.#limits.ticks / 1e4;
  }

  /** Returns the reasons of the promises that were rejected and have no handler. */
  rejections() {
    if (!this.#hasPromises) return [];
    // The host reports them in their order, so once it has reported one of ours, there are no more.
    const last = Symbol();
    return new Promise((resolve) => {
      onRejection = (reason) => (reason === last ? resolve(this.#rejected.splice(0)) : this.#rejected.push(reason));
      Promise.reject(last);
    });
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
      this.#time = Math.max(timer?.time ?? 0, this.#time);
      if (timer) this.#limits.ticks += TICKS_FOR_A_TIMER;
      if (timer?.every) this.#timers.push({ ...timer, time: timer.time + timer.every });
      timer?.run();
      isBusy = timer !== undefined || ticks !== this.#limits.ticks;
    }
    if (this.#limits.reached) this.#limits.stop(this.#limits.reached);
    for (const reason of await this.rejections()) throw reason; // Node ends a program at the first.
    return settled ? outcome : undefined;
  }

  /**
   * @param {() => unknown} run
   * @param {number} delay
   * @param {number} [every] the period with which it repeats
   */
  #later(run, delay, every) {
    this.#timers.push({ id: ++this.#timersMade, time: this.#time + (Number(delay) || 0), run, every });
    return this.#timersMade;
  }

  #readAll() {
    this.readInput = true;
    return this.#stdin;
  }

  /** @param {string} question */
  #ask(question = "") {
    this.readInput = true;
    const line = this.#lines.shift() ?? this.#limits.stop("input");
    this.output.write(0, `${question} ${line}\n`);
    return line;
  }

  /**
   * Returns a stream that emits some events soon after its first listener is added.
   * @param {string} name
   * @param {() => [string, string?][]} events
   */
  #stream(name, events) {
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
    const idle = ["resume", "pause", "setEncoding", "close", "setPrompt", "prompt"].map((method) => [method, () => stream]);
    /** @type {object} */
    const stream = partOf(name, { on, once: on, fd: 0, ...Object.fromEntries(idle) });
    return stream;
  }

  #readline() {
    const rest = () => (this.#readAll() ? this.#lines.splice(0) : []);
    const stream = this.#stream("readline", () => [
      ...rest().map((line) => /** @type {[string, string]} */ (["line", line])),
      ["close"],
    ]);
    return Object.assign(stream, {
      question: (/** @type {string} */ question, /** @type {Callback | undefined} */ callback) =>
        callback ? this.#later(() => callback(this.#ask(question)), 0) : Promise.resolve(this.#ask(question)),
      async *[Symbol.asyncIterator]() {
        yield* rest();
      },
    });
  }
}
