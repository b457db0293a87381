// What a running program has in place of the world outside: its streams, its clock and its random numbers.
import { Output, seededRandom } from "../outside.js";

export class World {
  readInput = false;
  hasEndedInput = false;
  drew = false;
  /** The buffers that have overflowed since they were last flushed. @type {Set<unknown>} */
  overflowed = new Set();
  #slept = 0n;
  /** @type {WeakMap<object, number>} */
  #identities = new WeakMap();
  #nextIdentity = seededRandom(1);
  #lines;
  #random;
  #seed;
  #limits;

  /**
   * @param {import("../protocol.js").Run} asked
   * @param {import("../limits.js").Limits} limits
   * @param {import("../tracker.js").Tracker} tracker
   */
  constructor({ stdin, seed }, limits, tracker) {
    this.output = new Output(limits, tracker);
    this.#lines = stdin.match(/.*\n|.+/g) ?? [];
    this.#random = seededRandom(seed);
    this.#seed = BigInt(seed);
    this.#limits = limits;
  }

  /** Returns the next line of the standard input, or nothing at its end. */
  readLine() {
    const line = this.#lines.shift();
    if (line) this.output.answerPrompt(line);
    this.readInput = true;
    this.hasEndedInput = !line;
    return line;
  }

  random() {
    this.drew = true;
    return this.#random();
  }

  /** The time in nanoseconds, which follows from the program's own work. */
  now() {
    return (1_800_000_000n + this.#seed) * 10n ** 9n + BigInt(this.#limits.ticks) * 10n + this.#slept;
  }

  /** @param {bigint} millis */
  sleep(millis) {
    this.#slept += millis * 1_000_000n;
  }

  /** Returns the hash code of an object that has none of its own. @param {object} object */
  identityOf(object) {
    if (!this.#identities.has(object)) this.#identities.set(object, Math.floor(this.#nextIdentity() * 2 ** 31));
    return this.#identities.get(object);
  }
}
