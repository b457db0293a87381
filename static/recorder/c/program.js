// A learner's program and its variants. A variant is compiled when it is first run, along with others that were prepared with it.
import { edited } from "../protocol.js";
import { Builder } from "./builder.js";
import { settle } from "./dialect.js";
import { outline } from "./outline.js";
import { isBalanced, Source } from "./source.js";

/** @typedef {import("../protocol.js").Variant} Variant */

// A batch of up to this many variants has one for each size. A larger one is of small changes.
const MOST_SIZES = 17;

export class Program {
  /** The variants' texts, by their numbers. @type {string[]} */
  #texts = [];
  /** The variants that each request to prepare has added, and for small changes the text that they change. @type {{texts: string[], shared?: string}[]} */
  #batches = [];
  #settled;
  #builder;

  /** @type {(toolchain: import("./toolchain.js").Toolchain, written: string) => Promise<Program>} */
  static async check(toolchain, written) {
    const source = new Source(written, toolchain.language, true);
    return new Program(toolchain, source, await settle(toolchain, source));
  }

  /**
   * @param {import("./toolchain.js").Toolchain} toolchain
   * @param {Source} source
   * @param {Awaited<ReturnType<typeof settle>>} settled
   */
  constructor(toolchain, source, settled) {
    this.source = source;
    this.#settled = settled;
    this.#builder = new Builder(toolchain, settled);
  }

  outline() {
    const { end, copy, liberties } = this.#settled;
    return end ? { end } : { outline: { ...outline(copy.declarations, this.source), liberties } };
  }

  /** @param {Variant[]} variants */
  prepare(variants) {
    const { written } = this.source;
    const texts = variants.map((variant) => edited(written, variant));
    const isNew = (/** @type {unknown} */ _, /** @type {number} */ i) => texts[i] !== this.#texts[i];
    const added = variants.filter(isNew);
    const shared = added.length > MOST_SIZES ? edited(written, commonEdits(added)) : undefined;
    this.#batches.push({ texts: [...new Set(texts.filter(isNew))], shared });
    this.#texts = texts;
  }

  /** @type {(variant: number, isRecorded: boolean) => Promise<import("./builder.js").Built | import("../protocol.js").End>} */
  async built(variant, isRecorded) {
    if (this.#settled.end) return this.#settled.end;
    const [text, builder] = [this.#texts[variant], this.#builder];
    const { built } = builder;
    const batch = this.#batches.findLast(({ texts }) => texts.includes(text)) ?? { texts: [] };
    const wanted = () => [text, ...batch.texts.filter((other) => other !== text && !built.has(other))];
    if (!built.has(text)) {
      if (text === this.source.written) await builder.original(text);
      else if (batch.shared === undefined) await builder.copies(wanted());
      else if (isBalanced(text)) await builder.changes(wanted(), batch.shared);
      else return { kind: "syntax" };
    }
    if (!built.has(text) || (isRecorded && "switched" in (built.get(text) ?? {}))) await builder.alone(text);
    return built.get(text) ?? { kind: "syntax" };
  }
}

/**
 * Returns the edits that most of some variants have. Small changes come on top of those that write a size into a program.
 * @param {Variant[]} variants
 */
function commonEdits(variants) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const edits = variants.flat().map((edit) => JSON.stringify(edit));
  for (const edit of edits) counts.set(edit, (counts.get(edit) ?? 0) + 1);
  return [...counts].flatMap(([edit, count]) => (2 * count > variants.length ? [JSON.parse(edit)] : []));
}
