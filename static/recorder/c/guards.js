// The hooks that give a running program its heap, and stop it where its behaviour is undefined.
import { Ending } from "../protocol.js";
import { LACKS_WIDTH } from "./widths.js";

/** @typedef {import("./sites.js").Check} Check */

// No variable lies this low, so a pointer below it is null, or was worked out from null.
const NEAR_NULL = 4096;

/** What the compiler's own checks report, by the name of the function that they call. */
const ARITHMETIC = {
  add_overflow: ["overflow", "a sum is too large for its type"],
  sub_overflow: ["overflow", "a difference is too large for its type"],
  mul_overflow: ["overflow", "a product is too large for its type"],
  negate_overflow: ["overflow", "a number is too large for its type"],
  divrem_overflow: ["division by zero", "it divides by zero"],
  vla_bound_not_positive: ["bad length", "it makes an array whose length is not above 0"],
};

/** @type {(count: number, thing: string) => string} */
const several = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export class Guards {
  /** The block that each check last found. @type {(import("./memory.js").Block | undefined)[]} */
  #latest = [];
  #checks;
  #tracker;
  #limits;

  /**
   * @param {import("./memory.js").Memory} memory
   * @param {Check[]} checks
   * @param {import("../tracker.js").Tracker} tracker
   * @param {import("../limits.js").Limits} limits
   * @param {boolean} isHeedless whether to carry on as a plain build would, with new memory full of zeros
   */
  constructor(memory, checks, tracker, limits, isHeedless) {
    this.memory = memory;
    this.isHeedless = isHeedless;
    this.#checks = checks;
    this.#tracker = tracker;
    this.#limits = limits;
  }

  /**
   * @param {string} name
   * @param {string} message
   * @param {number} [line]
   * @param {number} [origin] the line that made the memory in question
   */
  fault(name, message, line = this.#tracker.line(), origin = 0) {
    if (!this.isHeedless) throw new Ending({ kind: "undefined", name, message, line, origin });
  }

  /**
   * Checks an index, and returns it.
   * @param {number} number the check's
   * @param {number} base the address of item 0, or 0 for a container
   * @param {number} size of an item
   * @param {number} length or −1 for a pointer, whose block gives the length
   * @param {number} index
   */
  index(number, base, size, length, index) {
    const check = this.#checks[number];
    const address = (base >>> 0) + index * size;
    // A string ends with a 0, which may be read.
    const end = check.isString && !check.isWritten ? length + 1 : length;
    if (length < 0) {
      const latest = this.#latest[number];
      const isInLatest =
        latest &&
        !latest.isGone &&
        latest.start <= Math.min(base, address) &&
        Math.max(base, address) + size <= latest.start + latest.size;
      if (!isInLatest) this.#latest[number] = this.#checkPointer(check, base >>> 0, size, index);
    } else if (index < 0 || index >= end) {
      // A negative index of packed bits points outside the memory, so not even a heedless run could carry on.
      if (index < 0 && check.holdsBits) this.isHeedless = false;
      const origin = size > 0 ? this.memory.blockAt(base, size)?.line : 0;
      this.fault(
        "index out of range",
        `index ${index} is outside ${check.text}, which has ${several(length, "item")}`,
        check.line,
        origin,
      );
    }
    if (check.isWritten) this.#checkWritable(check, address);
    if (check.isRead && this.memory.isUnset(address, size))
      this.#unset(
        check,
        length < 0 && index === 0 ? `what ${check.text} points to` : `${check.text.slice(0, -1)}[${index}]\``,
        address,
      );
    return index;
  }

  /** @type {(check: Check, base: number, size: number, index: number) => import("./memory.js").Block | undefined} */
  #checkPointer(check, base, size, index) {
    const block = this.#blockOf(check, base, size);
    const address = base + index * size;
    if (block && (address < block.start || address + size > block.start + block.size)) {
      const room = several(Math.max(Math.floor((block.start + block.size - base) / size), 0), "item");
      const bytes = block.owner ? "" : ` (${several(block.size, "byte")})`;
      this.fault(
        "index out of range",
        `index ${index} is outside ${check.text}, which has room for ${room}${bytes}`,
        check.line,
        block.line,
      );
    }
    return block;
  }

  /**
   * Returns the block that a pointer points into, if we know it and the program may still use it.
   * @type {(check: Check, address: number, size: number) => import("./memory.js").Block | undefined}
   */
  #blockOf({ text, line }, address, size) {
    const block = this.memory.blockAt(address, size);
    if (address < NEAR_NULL) this.fault("null pointer", `${text} is a null pointer`, line);
    else if (address >= this.memory.bytes.length) this.fault("bad pointer", `${text} points nowhere`, line);
    else if (block?.isGone) this.fault("freed memory", `${text} points to memory that has been freed`, line, block.line);
    return block;
  }

  /** @type {(check: Check, address: number) => void} */
  #checkWritable({ text, line }, address) {
    if (this.memory.isConstant(address)) this.fault("constant text", `it writes to ${text}, which points to a constant`, line);
  }

  /** @type {(check: Check, what: string, address: number) => void} */
  #unset({ line }, what, address) {
    this.fault("value never set", `it uses ${what}, which was never given a value`, line, this.memory.blockAt(address, 1)?.line);
  }

  /** @type {(number: number, address: number, size: number) => void} */
  read(number, address, size) {
    if (this.memory.isUnset(address, size)) this.#unset(this.#checks[number], this.#checks[number].text, address);
  }

  /** @type {(number: number, address: number, size: number) => number} */
  fits(number, address, size) {
    const check = this.#checks[number];
    const block = size === 0 ? undefined : this.#blockOf(check, address >>> 0, 1);
    this.#checkWritable(check, address);
    const room = block ? block.start + block.size - address : Infinity;
    if (size >>> 0 > room) {
      this.fault(
        "index out of range",
        `${check.user} writes ${several(size >>> 0, "byte")} to ${check.text}, which has room for ${room}`,
        check.line,
        block?.line,
      );
    }
    return size;
  }

  /**
   * Checks that a text ends within its block, and returns it.
   * @type {(check: Check, address: number) => number}
   */
  text(check, address) {
    const block = this.#blockOf(check, address >>> 0, 1);
    const bytes = this.memory.bytes.subarray(address, block ? block.start + block.size : address);
    const end = bytes.findIndex((byte, i) => byte === 0 || this.memory.isUnset(address + i, 1));
    if (block && bytes[end] !== 0)
      this.fault("text with no end", `${check.text} is used as a text, but no \`'\\0'\` ends it`, check.line, block.line);
    return address;
  }

  /**
   * Reads the boards that a function returns in LeetCode's form for C, checking them as LeetCode does.
   * @type {(address: number, count: number, heights: number | undefined, n: number, line: number) => string[][]}
   */
  boards(address, count, heights, n, line) {
    const { memory } = this;
    /** @type {(text: string, list: number, index: number) => number} */
    const item = (text, list, index) => {
      const check = { text, line };
      if (list >= NEAR_NULL && memory.isOnStack(list))
        this.fault("freed memory", `${text} is a local array, which is gone once the function returns`, line);
      this.#checkPointer(check, list, 4, index);
      if (memory.isUnset(list + 4 * index, 4)) this.#unset(check, `item ${index} of ${text}`, list);
      return memory.word(list + 4 * index);
    };
    const boards = [];
    for (let i = 0; i < count && i <= 20_000; i++) {
      const [board, height] = [
        item("the returned list", address, i),
        heights === undefined ? n : item("`*returnColumnSizes`", heights, i),
      ];
      const rows = Array.from({ length: Math.min(height, 100) }, (_, r) => item("a returned board", board, r));
      if (rows.some((row) => row >= NEAR_NULL && memory.isOnStack(row)))
        this.fault("freed memory", "a returned row is a local array, which is gone once the function returns", line);
      boards.push(rows.map((row) => memory.text(this.text({ text: "a returned row", line }, row))));
    }
    return boards;
  }

  /** @type {(size: number, isZeroed: number) => number} */
  allocate(size, isZeroed) {
    const block = this.memory.allocate(size >>> 0, this.#tracker.line()) ?? this.#limits.stop("memory");
    if (isZeroed || this.isHeedless) this.memory.bytes.fill(0, block.start, block.start + size);
    else this.memory.unset(block.start, size);
    return block.start;
  }

  /** @param {number} address */
  free(address) {
    const block = this.memory.heapBlockAt(address);
    if (block?.start === address && !block.isGone) this.memory.free(block);
    else if (block?.isGone) this.fault("freed memory", "it frees the same memory twice", undefined, block.line);
    else if (address !== 0) this.fault("bad pointer", "it frees memory that is not the start of what malloc or new gave");
  }

  /** The functions that the program imports. */
  imports() {
    const { memory } = this;
    const arithmetic = Object.entries(ARITHMETIC).map(([handler, [name, message]]) => [
      `__ubsan_handle_${handler}`,
      () => this.fault(name, message),
    ]);
    const __nq_tooWide = () => {
      throw new Ending({ ...LACKS_WIDTH, line: this.#tracker.line() });
    };
    return {
      ...Object.fromEntries(arithmetic),
      __nq_tooWide,
      __nq_index: this.index.bind(this),
      __nq_read: this.read.bind(this),
      __nq_fits: this.fits.bind(this),
      __nq_text: (/** @type {number} */ number, /** @type {number} */ address) => this.text(this.#checks[number], address),
      __nq_refuse: (/** @type {number} */ number) => {
        const { user, text, line } = this.#checks[number];
        this.fault("wrong kind of value", `${user} ${text}`, line);
      },
      __ubsan_handle_shift_out_of_bounds: (
        /** @type {number} */ report,
        /** @type {number} */ _,
        /** @type {number} */ count,
      ) => {
        // The report has a place in the text, and then the type of what is shifted, whose name follows two short numbers.
        const isSize = /unsigned long'/.test(memory.text(memory.word(report + 12) + 4));
        if (isSize && count >= 0) __nq_tooWide();
        this.fault("bad shift", "it shifts by a negative count, or by more bits than the number has");
      },
      // The library's message starts with a place in its own headers.
      __nq_broken: (/** @type {number} */ rule) =>
        this.fault(
          "rule of the library",
          memory
            .text(rule)
            .replace(/^.*failed: /, "")
            .trim(),
        ),
      __nq_allocate: this.allocate.bind(this),
      __nq_free: this.free.bind(this),
      __nq_reallocate: (/** @type {number} */ old, /** @type {number} */ size) => {
        const [address, kept] = [this.allocate(size, 0), Math.min(memory.heapBlockAt(old)?.size ?? 0, size)];
        memory.bytes.copyWithin(address, old, old + kept);
        this.free(old);
        return address;
      },
    };
  }
}
