// One text for the compiler, put together from parts of one or more sources and from text of our own.

/**
 * @typedef {import("./source.js").Source} Source
 * @typedef {object} Piece
 * @property {number} start in the unit
 * @property {Source} [source] where its text comes from, unless that is ours
 * @property {number} from in the source's text
 * @property {number} variant the variant that an error in it spoils, or −1 for all
 */

export class Unit {
  text = "";
  /** The macros that take no arguments. @type {Set<string>} */
  plainMacros = new Set();
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {number[] | undefined} */
  #lineStarts;
  /** @type {number[] | undefined} */
  #indexes;

  /** @param {string} text */
  addOurs(text, variant = -1) {
    this.#pieces.push({ start: this.text.length, from: 0, variant });
    this.text += text;
  }

  /** @type {(source: Source, from: number, to: number, variant: number) => void} */
  add(source, from, to, variant) {
    this.#pieces.push({ start: this.text.length, source, from, variant });
    this.text += source.text.slice(from, to);
  }

  /** @param {number} index */
  pieceAt(index) {
    let [low, high] = [0, this.#pieces.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.#pieces[middle].start <= index) low = middle;
      else high = middle;
    }
    return this.#pieces[low];
  }

  /**
   * Returns where a part of the unit stands in the program as it was written, and its text there.
   * @param {number} start
   * @param {number} end
   */
  written(start, end) {
    const piece = this.pieceAt(start);
    if (!piece.source) return undefined;
    const [from, to] = [start, end].map((index) =>
      /** @type {Source} */ (piece.source).writtenOffset(index - piece.start + piece.from),
    );
    return { ...piece.source.position(from), text: piece.source.written.slice(from, to) };
  }

  /** @param {number} offset a count of bytes, which is how the compiler gives a place */
  indexOfByte(offset) {
    if (!this.#indexes) {
      this.#indexes = [];
      let index = 0;
      for (const byte of new TextEncoder().encode(`${this.text} `)) {
        this.#indexes.push(index);
        // Of the bytes of one character only the first counts, and twice if the character takes two units of UTF-16.
        index += byte >= 0xf0 ? 2 : Number(byte >> 6 !== 2);
      }
    }
    return this.#indexes[offset];
  }

  /** @param {import("./toolchain.js").Diagnostic} diagnostic */
  indexOf({ line, column }) {
    this.#lineStarts ??= [
      0,
      ...new TextEncoder().encode(this.text).reduce(
        (starts, byte, i) => {
          if (byte === 10) starts.push(i + 1);
          return starts;
        },
        /** @type {number[]} */ ([]),
      ),
    ];
    return this.indexOfByte(this.#lineStarts[Math.max(line - 1, 0)] + column) ?? this.text.length;
  }
}
