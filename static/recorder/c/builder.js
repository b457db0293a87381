// Compiles a program's variants: alone, as copies side by side, or behind a switch.
import { addCopy, forCopies, ownNames, withDeclarations } from "./copies.js";
import { syntaxError } from "./dialect.js";
import { instrument } from "./instrument.js";
import { isBalanced, Source } from "./source.js";
import { addSwitched, slotFor, slotsOf } from "./switches.js";
import { readTree } from "./tree.js";
import { Unit } from "./unit.js";
import { LACKS_WIDTH } from "./widths.js";

/**
 * @typedef {import("../protocol.js").End} End
 * @typedef {import("./dialect.js").Dialect} Dialect
 * @typedef {import("./copies.js").Copy} Copy
 * @typedef {import("./switches.js").Slot} Slot
 * @typedef {object} Built A variant that is ready to run.
 * @property {WebAssembly.Module} module
 * @property {import("./sites.js").Sites} sites
 * @property {import("./driver.js").Entry[]} entries
 * @property {number} copy its number in the module
 * @property {[number, number]} [switched] its slot and its number, if it is behind a switch. It then cannot be recorded.
 */

// Most programs are run for this many sizes, so more copies would seldom be used.
const MOST_COPIES = 10;
// A switch takes changes up to this many characters, which is a few hundred changes. The search mostly ends among the
// first of them, and a syntax tree can be a thousand times as long as its text.
const MOST_SWITCHED = 8000;
// No change has this number, so an error outside the changes spoils none of them in particular.
const SWITCHED_COPY = 1e6;

export class Builder {
  /** What has become of each variant, by its text. @type {Map<string, Built | End>} */
  built = new Map();
  /** What the latest small changes were made to. @type {{original: Source, slots: Slot[], changes: Map<string, {source: Source, slot?: Slot}>} | undefined} */
  #base;
  #toolchain;
  #settled;

  /**
   * @param {import("./toolchain.js").Toolchain} toolchain
   * @param {Awaited<ReturnType<typeof import("./dialect.js").settle>>} settled the program as it was written
   */
  constructor(toolchain, settled) {
    this.#toolchain = toolchain;
    this.#settled = settled;
  }

  /** @param {string} text the program as it was written, which has been checked already */
  async original(text) {
    const { unit, copy } = this.#settled;
    const [built] = await this.#link(unit, [copy], true);
    this.built.set(text, built);
  }

  /** @param {string} text */
  async alone(text) {
    await this.#buildCopies([text], this.#settled.dialect);
  }

  /**
   * Builds the first few of some variants, if they can be compiled together.
   * @param {string[]} texts
   */
  async copies(texts) {
    const dialect = forCopies(this.#toolchain.language, this.#settled.dialect, this.#settled.copy.declarations);
    if (dialect) await this.#buildCopies(texts.filter(isBalanced).slice(0, MOST_COPIES), dialect);
  }

  /**
   * Builds the first of some small changes, and as many of the others as can be built with it.
   * @param {string[]} texts
   * @param {string} shared the text that each differs from by its change
   */
  async changes(texts, shared) {
    if (this.#base?.original.written !== shared) {
      const checked = await this.#checkCopies([shared], this.#settled.dialect);
      this.#base = {
        original: this.#sourceOf(shared),
        slots: checked ? slotsOf(checked.copies[0].declarations, checked.unit) : [],
        changes: new Map(),
      };
    }
    const { original, slots, changes } = this.#base;
    const all = texts.map((text, number) => {
      const source = changes.get(text)?.source ?? this.#sourceOf(text);
      const change = changes.get(text) ?? { source, slot: slotFor(original, source, slots) };
      changes.set(text, change);
      return { ...change, number };
    });
    // A change outside the functions has no slot, and needs a whole copy.
    if (!all[0].slot) return this.copies(texts.filter((_, i) => !all[i].slot));
    let room = MOST_SWITCHED;
    const taken = all.flatMap(({ slot, ...change }) => {
      if (!slot || room <= 0) return [];
      room -= slot.end - slot.start;
      return [{ ...change, slot }];
    });
    return this.#buildSwitched(original, taken);
  }

  /** @type {(original: Source, changes: import("./switches.js").Change[]) => Promise<void>} */
  async #buildSwitched(original, changes) {
    const { dialect } = this.#settled;
    // Until the switch is built, a change counts as refused. If that fails, compiling each alone would take minutes.
    for (const { source } of changes) this.built.set(source.written, { kind: "syntax" });
    // Among so many changes some are sure to be refused, so the first round does not ask for the tree.
    const checked = await this.#check(changes, dialect, false, (unit, kept) => [
      addCopy(unit, dialect, original, SWITCHED_COPY, () => addSwitched(unit, original, kept)),
    ]);
    if (!checked) return;
    const [built] = await this.#link(checked.unit, checked.copies, false);
    for (const { source, slot, number } of "module" in built ? checked.kept : []) {
      this.built.set(source.written, { ...built, switched: [slot.number, number] });
    }
  }

  /** @param {string} text */
  #sourceOf(text) {
    return new Source(text, this.#toolchain.language, true);
  }

  /** @type {(texts: string[], dialect: Dialect) => Promise<void>} */
  async #buildCopies(texts, dialect) {
    const checked = await this.#checkCopies(texts, dialect);
    const all = checked ? await this.#link(checked.unit, checked.copies, true) : [];
    // Copies may fail only because they are together, as when their arrays are large.
    for (const [i, built] of all.entries()) {
      if ("module" in built || texts.length === 1) this.built.set(texts[checked?.kept[i].number ?? 0], built);
    }
  }

  /**
   * @param {string[]} texts
   * @param {Dialect} dialect
   */
  #checkCopies(texts, dialect) {
    const variants = texts.map((text, number) => ({ source: this.#sourceOf(text), number }));
    return this.#check(variants, dialect, true, (unit, kept) =>
      kept.map(({ source, number }) => addCopy(unit, dialect, source, number)),
    );
  }

  /**
   * Checks some variants in one unit again and again, without those that do not compile, until the rest do.
   * @template {{source: Source, number: number}} Variant
   * @param {Variant[]} variants
   * @param {Dialect} dialect
   * @param {boolean} expectsNoError
   * @param {(unit: Unit, kept: Variant[]) => Copy[]} fill
   */
  async #check(variants, dialect, expectsNoError, fill) {
    for (let [kept, wantsTree] = [variants, expectsNoError]; kept.length > 0; wantsTree = true) {
      const unit = new Unit();
      const copies = fill(unit, kept);
      const { json, diagnostics } = await this.#toolchain.check(unit.text, dialect.headers, wantsTree);
      const errors = diagnostics.filter(({ isError }) => isError);
      if (errors.length === 0 && wantsTree) {
        const root = readTree(json, unit);
        return { unit, kept, copies: copies.map((copy) => withDeclarations(copy, root, dialect)) };
      }
      const firstErrors = new Map(errors.reverse().map((error) => [unit.pieceAt(unit.indexOf(error)).variant, error]));
      const before = kept.length;
      kept = kept.filter(({ source, number }) => {
        const error = firstErrors.get(number);
        if (error) this.built.set(source.written, syntaxError(unit, error, source));
        return !error;
      });
      if (errors.length > 0 && kept.length === before) break;
    }
    return undefined;
  }

  /**
   * Instruments, compiles and links a unit, and returns what has become of each copy.
   * @type {(unit: Unit, copies: (Copy & {declarations: import("./tree.js").Node[]})[], isRecorded: boolean) => Promise<(Built | End)[]>}
   */
  async #link(unit, copies, isRecorded) {
    const { text, sites, entries, end } = instrument(unit, copies, isRecorded);
    if (end) return copies.map(() => end);
    // WebAssembly's own main cannot be called like any other function. And in C, a global such as `read` would replace the library's.
    const names = this.#toolchain.language === "c" ? ownNames(copies[0].declarations) : ["main"];
    const renames = names.map((name) => `#define ${name} ${name}__nq\n`).join("");
    const module = await this.#toolchain.build(renames + text, this.#settled.dialect.headers);
    // A constant that is too large for our size_t is found by the compiler.
    if (typeof module === "string" && /compile-time constant|__nq_tooWide/.test(module)) return copies.map(() => LACKS_WIDTH);
    if (typeof module === "string")
      return copies.map(() => ({ kind: "missing", name: "a rare feature of the language", message: module.slice(0, 1000) }));
    return copies.map(({ number }, i) => ({ module, sites, entries: entries[i], copy: number }));
  }
}
