// Compiles a program's variants: alone, as copies side by side, or behind a switch.
import { addCopy, forCopies, withDeclarations } from "./copies.js";
import { syntaxError } from "./dialect.js";
import { instrument } from "./instrument.js";
import { isBalanced, Source } from "./source.js";
import { addSwitched, slotFor, slotsOf } from "./switches.js";
import { readTree } from "./tree.js";
import { Unit } from "./unit.js";

/**
 * @typedef {import("../protocol.js").End} End
 * @typedef {import("./dialect.js").Dialect} Dialect
 * @typedef {import("./copies.js").Copy} Copy
 * @typedef {object} Built A variant that is ready to run.
 * @property {WebAssembly.Module} module
 * @property {import("./sites.js").Sites} sites
 * @property {import("./driver.js").Entry[]} entries
 * @property {number} copy its number in the module
 * @property {[number, number]} [switched] its slot and its number, if it is behind a switch. It then cannot be recorded.
 */

export class Builder {
  /** What has become of each variant, by its text. @type {Map<string, Built | End>} */
  built = new Map();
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
   * It may leave any of the variants unbuilt, if they cannot be compiled together.
   * @param {string[]} texts
   */
  async copies(texts) {
    const dialect = forCopies(this.#toolchain.language, this.#settled.dialect, this.#settled.copy.declarations);
    if (dialect) await this.#buildCopies(texts.filter(isBalanced), dialect);
  }

  /**
   * It leaves those variants unbuilt whose change is outside the functions.
   * @param {string[]} all
   * @param {string} shared the text that each differs from by a small change
   */
  async switched(all, shared) {
    const { dialect } = this.#settled;
    const base = await this.#checkCopies([shared], dialect);
    if (!base) return;
    const [original, slots] = [this.#sourceOf(shared), slotsOf(base.copies[0].declarations, base.unit)];
    const changes = all.flatMap((text, number) => {
      const source = this.#sourceOf(text);
      const slot = slotFor(original, source, slots);
      // Until the switch is built, a change counts as refused. If that fails, compiling each alone would take minutes.
      if (slot || !isBalanced(text)) this.built.set(text, { kind: "syntax" });
      return slot ? [{ source, slot, number }] : [];
    });
    // Among so many changes some are sure to be refused, so the first round does not ask for the tree.
    const checked = await this.#check(changes, dialect, false, (unit, kept) => [
      addCopy(unit, dialect, original, all.length, () => addSwitched(unit, original, kept)),
    ]);
    if (!checked) return;
    const [built] = await this.#link(checked.unit, checked.copies, false);
    for (const { slot, number } of "module" in built ? checked.kept : []) {
      this.built.set(all[number], { ...built, switched: [slot.number, number] });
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
    const { text, sites, entries } = instrument(unit, copies, isRecorded);
    // The driver calls main as it would any function, which WebAssembly's own main is not.
    const module = await this.#toolchain.build(`#define main __nq_main\n${text}`, this.#settled.dialect.headers);
    if (typeof module === "string")
      return copies.map(() => ({ kind: "missing", name: "a rare feature of the language", message: module }));
    return copies.map(({ number }, i) => ({ module, sites, entries: entries[i], copy: number }));
  }
}
