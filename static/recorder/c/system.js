// What a running program has in place of an operating system: its streams, files, clock and random numbers.
import { wasi as codes, Fd, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Output, seededRandom } from "../outside.js";
import { Ending } from "../protocol.js";

/** @typedef {{pauses: boolean, readsToEnd: boolean}} Reader The statement that reads. It may only wait for a key, or read until the input ends. */

export class System {
  readInput = false;
  hasEndedInput = false;
  drew = false;
  #slept = 0n;
  #decoder = new TextDecoder();
  #asked;
  #limits;
  #tracker;
  #random;

  /**
   * @param {import("../protocol.js").Run} asked
   * @param {import("../limits.js").Limits} limits
   * @param {import("../tracker.js").Tracker} tracker
   * @param {() => Reader} reader
   */
  constructor(asked, limits, tracker, reader) {
    this.#asked = asked;
    this.#limits = limits;
    this.#tracker = tracker;
    this.#random = seededRandom(asked.seed);
    this.output = new Output(limits, tracker);
    this.reader = reader;
    const streams = [this.#input(), new Stream(), new Stream()];
    this.wasi = new WASI([], [], [...streams, new PreopenDirectory(".", new Map())], { debug: false });
  }

  #input() {
    let rest = new TextEncoder().encode(this.#asked.stdin);
    /** @param {number} size */
    const fd_read = (size) => {
      const { pauses, readsToEnd } = this.reader();
      if (size === 0 || pauses) return { ret: 0, data: Uint8Array.of(10).subarray(0, size) };
      if (!this.readInput) this.output.answerPrompt(this.#asked.stdin);
      this.readInput = true;
      this.hasEndedInput = rest.length === 0;
      if (this.hasEndedInput && !readsToEnd) throw new Ending({ kind: "input" });
      const data = rest.subarray(0, size);
      rest = rest.subarray(size);
      return { ret: 0, data };
    };
    return Object.assign(new Stream(), { fd_read });
  }

  /**
   * Many programs print one character at a time, for which the shim's streams are too slow.
   * @type {(memory: import("./memory.js").Memory, line: number, pieces: number, count: number) => number}
   */
  #print(memory, line, pieces, count) {
    let total = 0;
    for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
      const [start, length] = [memory.word(piece), memory.word(piece + 4)];
      if (length === 1 && memory.bytes[start] < 128) this.output.write(line, String.fromCharCode(memory.bytes[start]));
      else if (length > 0)
        this.output.write(line, this.#decoder.decode(memory.bytes.subarray(start, start + length), { stream: true }));
      total += length;
    }
    return total;
  }

  /** The time in nanoseconds, which follows from the program's own work. */
  #now() {
    return BigInt(this.#limits.ticks) * 10n + this.#slept;
  }

  /** @param {number} below */
  #draw(below) {
    this.drew = true;
    return Math.floor(this.#random() * below);
  }

  /**
   * The functions that the program imports.
   * @param {import("./memory.js").Memory} memory
   */
  imports(memory) {
    const { path_open: open, fd_write: write } = this.wasi.wasiImport;
    let written = 0;
    /** @type {Record<string, (...args: any[]) => unknown>} */
    const system = {
      clock_time_get: (_clock, _precision, result) => {
        memory.view.setBigUint64(result, (1_800_000_000n + BigInt(this.#asked.seed)) * 10n ** 9n + this.#now(), true);
        return 0;
      },
      poll_oneoff: (subscription, event, _count, result) => {
        const { userdata, eventtype, timeout } = codes.Subscription.read_bytes(memory.view, subscription);
        this.#slept += timeout;
        new codes.Event(userdata, 0, eventtype).write_bytes(memory.view, event);
        memory.view.setUint32(result, 1, true);
        return 0;
      },
      random_get: (start, length) => {
        for (let i = 0; i < length; i++) memory.bytes[start + i] = this.#draw(256);
        return 0;
      },
      path_open: (...args) => {
        if (open(...args) === 0) return 0;
        throw new Ending({ kind: "missing", name: "a file" });
      },
      fd_write: (fd, pieces, count, result) => {
        if (fd <= 2) {
          memory.view.setUint32(result, this.#print(memory, fd === 1 ? this.#tracker.line() : 0, pieces, count), true);
          return 0;
        }
        const status = write(fd, pieces, count, result);
        written += memory.word(result);
        return written > this.#limits.output ? this.#limits.stop("output") : status;
      },
      proc_exit: () => {
        throw new Ending({ kind: "exit" });
      },
    };
    const library = {
      __nq_random: () => this.#draw(2 ** 31),
      __nq_clock: () => this.#now(),
      __nq_key: () => {
        if (this.reader().pauses) return 13;
        throw new Ending({ kind: "input" });
      },
      __nq_lacks: (/** @type {number} */ what) => {
        throw new Ending({ kind: "missing", name: memory.text(what) });
      },
      __nq_abort: (/** @type {number} */ assertion) => {
        throw new Ending({
          kind: "error",
          line: this.#tracker.line(),
          ...(assertion ? { name: "a failed assert", message: memory.text(assertion) } : this.#lastWords()),
        });
      },
    };
    return { system: { ...this.wasi.wasiImport, ...system }, library };
  }

  /** Where the library would throw an exception, ours prints that exception and aborts. */
  #lastWords() {
    const [, name, message = ""] =
      /(\w+) was thrown in -fno-exceptions mode(?: with message "(.*)")?/.exec(this.output.chunks.at(-1)?.text ?? "") ?? [];
    return name ? { name: `std::${name}`, message } : { name: "abort" };
  }
}

class Stream extends Fd {
  fd_fdstat_get() {
    return { ret: 0, fdstat: new codes.Fdstat(codes.FILETYPE_CHARACTER_DEVICE, 0) };
  }
}
