// Ends a program that goes on for too long.

/** @typedef {{events: number, output: number, ticks: number, millis: number}} Asked */

// A worker cannot measure its memory, and dies when that runs out. So the items of new arrays are counted instead.
const MOST_ITEMS = 40_000_000;
const now = performance.now.bind(performance);

/** Thrown inside the program at a limit, and again at every later tick if the program catches it. */
export class Stop {
  /** @param {string} limit */
  constructor(limit) {
    this.limit = limit;
  }
}

export class Limits {
  ticks = 0;
  reached = "";
  #items = 0;
  #mostTicks;
  #deadline;

  /** @param {Asked} asked */
  constructor(asked) {
    this.events = asked.events;
    this.output = asked.output;
    this.#mostTicks = asked.ticks;
    this.#deadline = now() + asked.millis;
  }

  /** Counts a call or a turn of a loop. */
  tick() {
    if (++this.ticks > this.#mostTicks || this.reached) this.stop("ticks");
    // While recording, every tick reads the clock, since taking snapshots can make one tick slow.
    if (this.ticks % 64 === 0 || this.events) this.checkClock();
  }

  checkClock() {
    if (now() > this.#deadline) this.stop("time");
  }

  /** @param {number} length of a new array; one that could be a board is not counted */
  allocate(length) {
    if (length > 1000) this.#items += length;
    if (this.#items > MOST_ITEMS) this.stop("memory");
  }

  /**
   * @param {string} limit
   * @returns {never}
   */
  stop(limit) {
    this.reached ||= limit;
    throw new Stop(this.reached);
  }
}

/** Each engine has its own words for a call stack that is full. */
export const STACK_OVERFLOW = /call stack|too much recursion/i;
