// The hooks that an instrumented program calls, in JavaScript as `$$`, and the events that they write.

const [LINE, TURN, CALL, RETURN, SET, TEST, OPERAND, PRINT] = [1, 2, 3, 4, 5, 6, 7, 8];
// Every engine has room for this many calls, with our hooks in them.
export const MOST_DEPTH = 2000;
const MOST_RECORDED_DEPTH = 100;

/**
 * @typedef {{name: string, read: () => unknown, start: number, end: number}} Watch A variable, and the text in which it lives.
 * @typedef {object} Frame One call of a function, or the program's top level.
 * @property {number} number
 * @property {Frame} [caller]
 * @property {number} depth
 * @property {number} site
 * @property {number} returned
 * @property {Watch[]} watches
 * @property {Map<string, number>} [recorded]
 */

export class Tracker {
  /** @type {Frame | undefined} */
  #current;
  #frames = 0;
  #events;
  #length = 0;
  /** The line on which each exception was thrown. @type {Map<unknown, number>} */
  #thrown = new Map();
  #sites;
  #values;
  #limits;

  /**
   * @param {Pick<import("./sites.js").Sites, "table" | "starts" | "assigned">} sites
   * @param {import("./values.js").Values} values
   * @param {import("./limits.js").Limits} limits
   */
  constructor(sites, values, limits) {
    this.#sites = sites;
    this.#values = values;
    this.#limits = limits;
    this.recording = limits.events > 0;
    this.#events = new Int32Array(4 * limits.events);
  }

  events() {
    return this.#events.subarray(0, this.#length);
  }

  /** The line that is being run. */
  line() {
    return this.#sites.table[this.#current?.site ?? 0].line;
  }

  /** @param {unknown} error */
  lineOf(error) {
    return this.#thrown.get(error) ?? this.line();
  }

  /** @param {number} site */
  enter(site) {
    const caller = this.#current;
    this.#limits.tick();
    const depth = caller ? caller.depth + 1 : 0;
    if (depth > MOST_DEPTH) this.#limits.stop("depth");
    if (this.recording) {
      if (depth > MOST_RECORDED_DEPTH) this.#limits.stop("events");
      this.#noteChanges();
      this.#write(CALL, caller, site, 0);
    }
    this.#current = { number: this.#frames++, caller, depth, site, returned: 0, watches: [] };
    return this.#current;
  }

  /**
   * Notes the line of an exception that ends a call.
   * @param {Frame} frame
   * @param {unknown} error
   */
  fail(frame, error) {
    this.#thrown.set(error, this.lineOf(error));
    frame.returned = -1;
    return error;
  }

  /** @param {Frame} frame */
  leave(frame) {
    // A call that an exception ends has not returned, and the recording ends where that was thrown.
    if (frame.returned < 0) return;
    if (this.recording) {
      this.#noteChanges();
      this.#write(RETURN, frame, frame.site, frame.returned);
    }
    this.#current = frame.caller;
  }

  /**
   * Starts to follow variables, which live in the text from start to end.
   * @param {Frame} frame
   * @param {number} start
   * @param {number} end
   * @param {Record<string, () => unknown>} readers
   */
  watch(frame, start, end, readers) {
    if (!this.recording) return;
    frame.watches = frame.watches.filter((watch) => watch.start !== start || !Object.hasOwn(readers, watch.name));
    for (const [name, read] of Object.entries(readers)) frame.watches.push({ name, read, start, end });
    this.#noteFrame(frame, new Map());
  }

  /**
   * Starts a statement.
   * @param {Frame} frame
   * @param {number} site
   */
  at(frame, site) {
    if (this.recording) {
      if (this.#length >= this.#events.length || this.#values.isFull()) this.#limits.stop("events");
      this.#noteChanges();
      this.#write(LINE, frame, site, 0);
      this.#forgetOutside(frame, this.#sites.starts[site]);
    }
    this.#current = frame;
    frame.site = site;
  }

  /**
   * Starts the body of a loop.
   * @param {Frame} frame
   * @param {number} site
   */
  turn(frame, site) {
    this.#limits.tick();
    if (!this.recording) return;
    this.#noteChanges();
    this.#write(TURN, frame, site, 0);
  }

  /**
   * @param {number} site
   * @param {unknown} outcome
   */
  test(site, outcome) {
    if (this.recording) this.#write(TEST, this.#current, site, outcome ? 1 : 0);
    return outcome;
  }

  /**
   * @param {number} site
   * @param {unknown} value
   */
  operand(site, value) {
    if (this.recording) this.#write(OPERAND, this.#current, site, this.#values.add(value));
    return value;
  }

  /**
   * @param {Frame} frame
   * @param {unknown} value
   */
  result(frame, value) {
    if (this.recording) frame.returned = this.#values.add(value);
    return value;
  }

  /** @param {{length?: number} | undefined} array */
  made(array) {
    this.#limits.allocate(array?.length ?? 0);
    return array;
  }

  /** @param {string} text */
  printed(text) {
    if (this.recording) this.#write(PRINT, this.#current, 0, this.#values.add(text, text.length));
  }

  /** Ends the top level's last statement, so that the call of the entry comes from no line. */
  loaded() {
    if (!this.#current) return;
    if (this.recording) {
      this.#noteChanges();
      this.#write(LINE, this.#current, 0, 0);
    }
    this.#current.site = 0;
  }

  finish() {
    if (this.recording) this.#noteChanges();
  }

  /**
   * @param {number} kind
   * @param {Frame | undefined} frame
   * @param {number} subject
   * @param {number} value
   */
  #write(kind, frame, subject, value) {
    if (this.#length >= this.#events.length) return;
    this.#events[this.#length++] = kind;
    this.#events[this.#length++] = frame?.number ?? 0;
    this.#events[this.#length++] = subject;
    this.#events[this.#length++] = value;
  }

  /**
   * Stops following the variables of the blocks that have been left.
   * @param {Frame} frame
   * @param {number} offset
   */
  #forgetOutside(frame, offset) {
    const lives = (/** @type {Watch} */ watch) => watch.start <= offset && offset < watch.end;
    if (frame.watches.every(lives)) return;
    frame.watches = frame.watches.filter(lives);
    this.#noteFrame(frame, new Map());
  }

  /** Records what the running statement has changed so far, checking only the variables that it can reach. */
  #noteChanges() {
    const frame = this.#current;
    if (!frame) return;
    const names = this.#sites.assigned[frame.site];
    const own = names?.map((name) => frame.watches.findLast((watch) => watch.name === name));
    if (own?.every((watch) => watch !== undefined)) {
      for (const watch of own) this.#note(frame, watch.name, this.#values.add(watch.read()));
      return;
    }
    const seen = new Map();
    for (let caller = this.#current; caller; caller = caller.caller) this.#noteFrame(caller, seen);
  }

  /**
   * @param {Frame} frame
   * @param {Map<unknown, number>} seen
   */
  #noteFrame(frame, seen) {
    const variables = new Map(frame.watches.map((watch) => [watch.name, watch.read()]));
    for (const [name, value] of variables) {
      const number = seen.get(value) ?? this.#values.add(value);
      seen.set(value, number);
      this.#note(frame, name, value === undefined ? 0 : number);
    }
    for (const name of frame.recorded?.keys() ?? []) {
      if (!variables.has(name)) this.#note(frame, name, 0);
    }
  }

  /**
   * @param {Frame} frame
   * @param {string} name
   * @param {number} number
   */
  #note(frame, name, number) {
    frame.recorded ??= new Map();
    if ((frame.recorded.get(name) ?? 0) === number) return;
    frame.recorded.set(name, number);
    this.#write(SET, frame, this.#values.add(name), number);
  }
}
