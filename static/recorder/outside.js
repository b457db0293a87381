// What a program gives to the world outside it, and takes from it by chance.

const MOST_CHUNKS = 100_000;

export class Output {
  /**
   * What was printed, with the line that printed it. Prompts and errors have line 0.
   * @type {{line: number, text: string}[]}
   */
  chunks = [];
  #printed = 0;
  #limits;
  #tracker;

  /**
   * @param {import("./limits.js").Limits} limits
   * @param {import("./tracker.js").Tracker} tracker
   */
  constructor(limits, tracker) {
    this.#limits = limits;
    this.#tracker = tracker;
  }

  /** @type {(line: number, text: string) => void} */
  write(line, text) {
    this.#printed += text.length;
    if (this.#printed > this.#limits.output || this.chunks.length > MOST_CHUNKS) this.#limits.stop("output");
    const last = this.chunks.at(-1);
    if (last?.line === line) last.text += text;
    else this.chunks.push({ line, text });
    this.#tracker.printed(text);
  }

  /**
   * Takes the row that is being printed for a prompt, unless it is only numbers or squares, and shows the answer after it as a terminal would.
   * @param {string} answer
   */
  answerPrompt(answer) {
    const first = Math.max(
      this.chunks.findLastIndex(({ text }) => text.includes("\n")),
      0,
    );
    const [, before, prompt] =
      /^([\s\S]*\n)?(.*)$/s.exec(
        this.chunks
          .slice(first)
          .map(({ text }) => text)
          .join(""),
      ) ?? [];
    if (/[\p{L}>:?]/u.test(prompt))
      this.chunks.splice(first, Infinity, { ...this.chunks[first], text: before ?? "" }, { line: 0, text: prompt });
    this.write(0, answer);
  }
}

/**
 * Returns a source of numbers from 0 up to 1, which are the same whenever the seed is.
 * @param {number} seed
 */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}
