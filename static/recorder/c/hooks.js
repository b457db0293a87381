// The hooks that follow a running program's calls, statements and variables, and pass them on to the tracker.
import { VARIABLE_ITEMS } from "../values.js";
import { character, exact, Reader } from "./reader.js";
import { withSizes } from "./types.js";

/** @typedef {{frame: import("../tracker.js").Frame, function: number, firstBlock: number}} Call */

export class Hooks {
  /** The calls under way, after the top level. @type {Call[]} */
  #calls;
  /** The innermost of them. */
  #call;
  /** Where in the text the running call is about to be. It is −1 once its variables have been destroyed. */
  #position = 0;
  /** The line of the last statement of the call that has just returned. */
  lastLine = 0;
  #sites;
  #tracker;
  #guards;
  #memory;
  #reader;
  #isC;

  /**
   * @param {import("./sites.js").Sites} sites
   * @param {import("../tracker.js").Tracker} tracker
   * @param {import("./guards.js").Guards} guards
   * @param {number} n
   * @param {import("./toolchain.js").Language} language
   */
  constructor(sites, tracker, guards, n, language) {
    this.#sites = sites;
    this.#tracker = tracker;
    this.#guards = guards;
    this.#memory = guards.memory;
    this.#reader = new Reader(guards.memory, VARIABLE_ITEMS, n);
    this.#isC = language === "c";
    this.#call = { frame: tracker.enter(0), function: 0, firstBlock: 0 };
    this.#calls = [this.#call];
  }

  get depth() {
    return this.#calls.length - 1;
  }

  /** The running statement's site. */
  get site() {
    return this.#call.frame.site;
  }

  /** Call this before the tracker looks at any variable. */
  refresh() {
    if (this.#tracker.recording) this.#reader.forget();
  }

  /** Makes the next call come from no line of the program. */
  leaveTopLevel() {
    this.refresh();
    this.#tracker.loaded();
  }

  /** @param {number} site */
  enter(site) {
    this.refresh();
    this.#call = { frame: this.#tracker.enter(site), function: site, firstBlock: this.#memory.variables.length };
    this.#position = this.#sites.starts[site];
    return this.#calls.push(this.#call);
  }

  leave() {
    const { frame, firstBlock } = this.#call;
    const { variables } = this.#memory;
    this.refresh();
    this.#position = -1;
    this.lastLine = this.#tracker.line();
    // Only whole numbers are noted, but any other result must not look like none.
    if (frame.returned === 0 && this.#sites.details[frame.site].givesValue) this.#tracker.result(frame, Symbol.for("…"));
    this.#tracker.leave(frame);
    while (variables.length > firstBlock) /** @type {import("./memory.js").Block} */ (variables.pop()).isGone = true;
    this.#calls.pop();
    this.#call = this.#calls[this.#calls.length - 1];
    this.#position = this.#sites.starts[this.site];
  }

  /** @param {number} site */
  at(site) {
    this.refresh();
    this.#position = this.#sites.starts[site];
    this.#tracker.at(this.#call.frame, site);
  }

  /** @param {number} site */
  turn(site) {
    this.refresh();
    this.#tracker.turn(this.#call.frame, site);
  }

  /** @type {(number: number, address: number, size: number, rowSize: number, innerRowSize: number) => void} */
  watch(number, address, size, rowSize, innerRowSize) {
    const variable = this.#sites.variables[number];
    if (variable.isBlock) this.#addBlock({ start: address, size, line: variable.line, isGone: false, owner: variable });
    if (!variable.startsUnset && !this.#tracker.recording) return;
    const type = withSizes(variable.type, [size, rowSize, innerRowSize]);
    if (!type) return;
    // A constructor also runs for a global, whose members start as 0.
    if (variable.startsUnset && this.#memory.isOnStack(address)) this.#unset(type, address);
    if (!this.#tracker.recording) return;
    const call = this.#call;
    /** @type {unknown} */
    let value;
    // The tracker takes a last look at a variable after its block has ended. By then an object is destroyed, so it keeps its last value.
    const mayBeDestroyed = variable.isBlock && !this.#isC && !/^(int|unsigned|bool|char)$/.test(type.kind) && this.depth > 0;
    const read = () => {
      const hasEnded =
        mayBeDestroyed && call === this.#call && (this.#position < variable.start || this.#position >= variable.end);
      if (!hasEnded) value = this.#reader.read(type, address);
      return value;
    };
    if (this.site !== call.function) this.refresh();
    this.#tracker.watch(call.frame, variable.start, variable.end, { [variable.name]: read });
  }

  /** @param {import("./memory.js").Block} block */
  #addBlock(block) {
    const { variables } = this.#memory;
    // A variable in a loop is declared again at each turn.
    for (let i = this.#call.firstBlock; i < variables.length; i++) {
      if (variables[i].owner === block.owner) variables.splice(i, 1)[0].isGone = true;
    }
    variables.push(block);
  }

  /** @type {(type: import("./types.js").Type, address: number) => void} */
  #unset(type, address) {
    let item = type;
    while (item.kind === "array") item = item.item() ?? item;
    if (/^(int|unsigned|bool|char|float|pointer)$/.test(item.kind)) {
      if (this.#guards.isHeedless) this.#memory.bytes.fill(0, address, address + type.size);
      else this.#memory.unset(address, type.size);
    }
    for (let at = address; item.kind === "record" && at < address + type.size; at += item.size) {
      for (const field of item.fields ?? []) if (field.startsUnset) this.#unset(field.type, at + field.offset);
    }
  }

  /**
   * Notes the outcome of a test, an operand, or what a statement returns.
   * @type {(site: number, number: bigint) => void}
   */
  note(site, number) {
    const { shownAs } = this.#sites.details[site];
    const whole = exact(shownAs === "ulong" || shownAs === "size" ? BigInt.asUintN(64, number) : number);
    const value = shownAs === "bool" ? whole !== 0 : shownAs === "char" ? character(Number(whole)) : whole;
    const { kind } = this.#sites.table[site];
    if (kind === "test") this.#tracker.test(site, value);
    else if (kind === "operand") this.#tracker.operand(site, value);
    else this.#tracker.result(this.#call.frame, value);
  }

  /** A function ends with no value. C allows that, as long as nobody uses the value. */
  noValue() {
    const nameOf = (/** @type {number} */ depth) => this.#sites.table[this.#calls[depth].function].text ?? "";
    const callerOf = (/** @type {number} */ depth) => this.#sites.details[this.#calls[depth - 1].frame.site];
    let { depth } = this;
    while (depth > 1 && callerOf(depth).returns === nameOf(depth)) depth--;
    if (this.#isC && (nameOf(depth) === "main" || callerOf(depth).ignores?.includes(nameOf(depth)))) return;
    this.#guards.fault("no return", `\`${nameOf(this.depth)}\` ends without returning a value`);
  }

  /** The functions that the program imports. */
  imports() {
    const names = /** @type {const} */ (["enter", "leave", "at", "turn", "watch", "note", "noValue"]);
    return Object.fromEntries(names.map((name) => [`__nq_${name}`, this[name].bind(this)]));
  }
}
