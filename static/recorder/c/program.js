// A learner's program and its variants, which are compiled when they are first run, many at a time.
import { edited } from "../protocol.js";
import { addCopy, declarationsOf, forCopies, settle, syntaxError } from "./dialect.js";
import { instrument } from "./instrument.js";
import { outline } from "./outline.js";
import { isBalanced, Source } from "./source.js";
import { addSwitched, slotFor, slotsOf } from "./switches.js";
import { descendants, isFunction, readTree } from "./tree.js";
import { Unit } from "./unit.js";

/**
 * @typedef {import("./dialect.js").End} End
 * @typedef {import("../protocol.js").Variant} Variant
 * @typedef {object} Built A variant that is ready to run.
 * @property {WebAssembly.Module} module
 * @property {import("./sites.js").Sites} sites
 * @property {import("./driver.js").Entry[]} entries
 * @property {number} copy its number in the module
 * @property {[number, number]} [switched] its slot and its number, if it is behind a switch. It then cannot be recorded.
 * @property {(symbol: string) => End} lacks says what it means that the program calls a function which nothing defines
 */

// A batch of up to this many variants, such as one for each size, is compiled as whole copies. A larger one is of small changes.
const MOST_COPIES = 17;

export class Program {
  /** The variants' texts, by their numbers. @type {string[]} */
  #texts = [];
  /** The variants that each request to prepare has added. @type {{texts: string[], shared?: string}[]} */
  #batches = [];
  /** @type {Map<string, Built | End>} */
  #built = new Map();
  #toolchain;
  #settled;

  /**
   * @param {import("./toolchain.js").Toolchain} toolchain
   * @param {string} written
   */
  constructor(toolchain, written) {
    this.#toolchain = toolchain;
    this.source = new Source(written, toolchain.language, true);
    this.#settled = settle(toolchain, this.source);
  }

  async outline() {
    const { end, copy, liberties } = await this.#settled;
    return end ? { end } : { outline: { ...outline(copy.declarations, this.source), liberties } };
  }

  /** @param {Variant[]} variants */
  async prepare(variants) {
    await this.#settled;
    const { written } = this.source;
    const texts = variants.map((variant) => edited(written, variant));
    const added = variants.filter((_, i) => texts[i] !== this.#texts[i]);
    // Small changes come on top of the edits that write a size into the program.
    const isShared = (/** @type {Variant[0]} */ edit) =>
      2 * added.filter((other) => other.some(({ line, text }) => line === edit.line && text === edit.text)).length > added.length;
    const shared = added.length > MOST_COPIES ? edited(written, added.slice(0, MOST_COPIES).flat().filter(isShared)) : undefined;
    this.#batches.push({ texts: [...new Set(texts.filter((text, i) => text !== this.#texts[i]))], shared });
    this.#texts = texts;
  }

  /** @type {(variant: number, isRecorded: boolean) => Promise<Built | End>} */
  async built(variant, isRecorded) {
    const text = this.#texts[variant];
    const { end, dialect, unit, copy } = await this.#settled;
    if (end) return end;
    const batch = this.#batches.findLast(({ texts }) => texts.includes(text)) ?? { texts: [] };
    if (!this.#built.has(text) && batch.shared !== undefined) await this.#buildSwitched(batch.texts, batch.shared);
    batch.shared = undefined;
    const known = this.#built.get(text);
    if (known && !(isRecorded && "switched" in known)) return known;

    const several = text !== this.source.written && !known && forCopies(this.#toolchain, dialect, copy.declarations);
    if (several)
      await this.#buildCopies(
        [...new Set([text, ...batch.texts.filter((other) => !this.#built.has(other))])].slice(0, MOST_COPIES),
        several,
      );
    if (text === this.source.written) this.#keep(text, await this.#link(unit, [copy], dialect, true), 0);
    else if (!several || !this.#built.has(text)) await this.#buildCopies([text], dialect);
    return /** @type {Built | End} */ (this.#built.get(text));
  }

  /** @param {string} text */
  #sourceOf(text) {
    return new Source(text, this.#toolchain.language, true);
  }

  /**
   * Checks a unit again and again, without the variants that do not compile, until the rest do.
   * @template {{unit: Unit}} Made
   * @param {string[]} texts
   * @param {import("./dialect.js").Dialect} dialect
   * @param {(sources: Map<number, Source>) => Made} make
   */
  async #checked(texts, dialect, make) {
    const sources = new Map(texts.map((text, number) => [number, this.#sourceOf(text)]));
    // Among many variants some are sure to be refused, so the first round does not ask for the tree.
    for (let wantsTree = texts.length <= MOST_COPIES; sources.size > 0; wantsTree = true) {
      const made = make(sources);
      const { json, diagnostics } = await this.#toolchain.check(made.unit.text, dialect.headers, wantsTree);
      const errors = diagnostics.filter(({ isError }) => isError);
      if (errors.length === 0 && wantsTree) return { ...made, sources, root: readTree(json, made.unit) };
      const before = sources.size;
      for (const error of errors) {
        const { variant } = made.unit.pieceAt(made.unit.indexOf(error));
        const source = sources.get(variant);
        if (source && sources.delete(variant)) this.#built.set(texts[variant], syntaxError(made.unit, error, source));
      }
      if (errors.length > 0 && sources.size === before) break;
    }
    return undefined;
  }

  /** @type {(all: string[], dialect: import("./dialect.js").Dialect) => Promise<void>} */
  async #buildCopies(all, dialect) {
    const texts = all.filter((text) => all.length === 1 || isBalanced(text));
    const made = await this.#checked(texts, dialect, (sources) => {
      const unit = new Unit();
      return { unit, copies: [...sources].map(([number, source]) => addCopy(unit, dialect, source, number)) };
    });
    if (!made) return;
    const copies = made.copies.map((copy) => ({ ...copy, declarations: declarationsOf(made.root, copy, dialect) }));
    const linked = await this.#link(made.unit, copies, dialect, true);
    // If the copies fail only together, as with large arrays, each is built alone later.
    if (copies.length === 1 || "module" in linked)
      for (const [i, { number }] of copies.entries()) this.#keep(texts[number], linked, number, i);
  }

  /** @type {(all: string[], shared: string) => Promise<void>} */
  async #buildSwitched(all, shared) {
    const settled = await this.#settled;
    const { dialect } = settled;
    const original = this.#sourceOf(shared);
    const alone = await this.#checked([shared], dialect, () => {
      const unit = new Unit();
      return { unit, copy: addCopy(unit, dialect, original, 0) };
    });
    if (!alone) return;
    const slots = slotsOf(declarationsOf(alone.root, alone.copy, dialect), alone.unit);
    for (const text of all) if (!isBalanced(text)) this.#built.set(text, { kind: "syntax" });
    const slotByText = new Map(
      all.filter((text) => !this.#built.has(text)).map((text) => [text, slotFor(original, this.#sourceOf(text), slots)]),
    );
    const texts = [...slotByText.keys()].filter((text) => slotByText.get(text));
    const made = await this.#checked(texts, dialect, (sources) => {
      const unit = new Unit();
      const changes = [...sources].map(([number, source]) => ({
        number,
        source,
        slot: /** @type {import("./switches.js").Slot} */ (slotByText.get(texts[number])),
      }));
      let numbers = new Map();
      const copy = addCopy(unit, dialect, original, texts.length, () => {
        numbers = addSwitched(unit, original, changes);
      });
      return { unit, copy, changes, numbers };
    });
    const linked =
      made &&
      (await this.#link(
        made.unit,
        [{ ...made.copy, declarations: declarationsOf(made.root, made.copy, dialect) }],
        dialect,
        false,
      ));
    // If the switch fails, the changes are given up, since compiling each alone would take minutes.
    for (const text of texts) if (!this.#built.has(text)) this.#built.set(text, { kind: "syntax" });
    for (const { number, slot } of made?.changes ?? []) {
      if (linked) this.#keep(texts[number], { ...linked, switched: [made?.numbers.get(slot), number] }, texts.length);
    }
  }

  /**
   * @param {Unit} unit
   * @param {import("./instrument.js").Copy[]} copies
   * @param {import("./dialect.js").Dialect} dialect
   * @param {boolean} isRecorded
   */
  async #link(unit, copies, dialect, isRecorded) {
    const { absent } = await this.#settled;
    const { text, sites, entries } = instrument(unit, copies, isRecorded);
    // The driver calls main as it would any function, which WebAssembly's own main is not.
    const module = await this.#toolchain.build(`#define main __nq_main\n${text}`, dialect.headers);
    if (typeof module === "string") return { kind: "missing", name: "a rare feature of the language", message: module };
    const declared = copies[0].declarations.flatMap((node) => descendants(node)).filter(isFunction);
    /** @type {(symbol: string) => End} */
    const lacks = (symbol) => {
      const name = declared.find(({ mangledName }) => mangledName === symbol)?.name;
      return absent && !name
        ? { kind: "missing", name: `the header ${absent.name}`, line: absent.line }
        : { kind: "missing", name: `a function called ${name ?? symbol}` };
    };
    return { module, sites, entries, lacks };
  }

  /** @type {(text: string, linked: End | Omit<Built, "copy" | "entries"> & {entries: Built["entries"][]}, copy: number, place?: number) => void} */
  #keep(text, linked, copy, place = 0) {
    this.#built.set(text, "module" in linked ? { ...linked, copy, entries: linked.entries[place] } : linked);
  }
}
