// Translates one method's bytecode into a JavaScript function.
//
// The local variables become v0, v1 and so on, and the slots of the stack become s0, s1 and so on. The code is one
// switch in a loop, with a case for each place that is jumped to. So `return a + 1`, for a static method, becomes:
//
//     (v0) => { let pc = 0, s0, s1; for (;;) switch (pc) { case 0: s0 = v0; s1 = 1; s0 = (s0 + s1) | 0; return s0; } }
import { STATIC } from "../classfile.js";
import * as arithmetic from "./arithmetic.js";
import { keyOf, signatureOf, slotsOf } from "./descriptors.js";
import { INSTRUCTIONS } from "./instructions.js";
import * as objects from "./objects.js";
import { lacking, run } from "./run.js";

/**
 * @typedef {import("./classes.js").JavaClass} JavaClass
 * @typedef {{text: string, isCall?: boolean}} Origin How Java would name a value in the message about a null.
 */

/** A value on the stack. In a template it stands for its variable. */
export class Operand {
  /**
   * @param {number} slot
   * @param {Origin | undefined} origin
   */
  constructor(slot, origin) {
    this.slot = slot;
    this.origin = origin;
  }

  toString() {
    return `s${this.slot}`;
  }
}

/** @type {(owner: JavaClass, file: import("../classfile.js").ClassFile, method: import("../classfile.js").Member) => import("./classes.js").Body} */
export function translate(owner, file, method) {
  return new Translation(owner, file, method).toFunction();
}

/** What the rule for each instruction reads from, and writes to. */
export class Translation {
  /** Where the instruction starts, and where its next operand does. */
  pc = 0;
  #next = 0;
  #line = 0;
  /** The origin of what each slot holds. It is unset after a jump that is always taken. @type {(Origin | undefined)[] | undefined} */
  #stack = [];
  /** The stack at each place that is jumped to. @type {Map<number, (Origin | undefined)[]>} */
  #targets = new Map([[0, []]]);
  /** The statements of each instruction. @type {Map<number, string>} */
  #statements = new Map();
  /** The objects that the code refers to, with their names there. @type {Map<unknown, string>} */
  #known = new Map();
  /** The local variables that have been written so far. @type {Set<number>} */
  written = new Set();
  #code;

  /**
   * @param {JavaClass} owner
   * @param {import("../classfile.js").ClassFile} file
   * @param {import("../classfile.js").Member} method
   */
  constructor(owner, file, method) {
    this.owner = owner;
    this.file = file;
    this.method = method;
    this.#code = file.codeOf(method);
    this.isStatic = (method.flags & STATIC) > 0;
    let slot = this.isStatic ? 0 : 1;
    /** The first slot of each parameter. */
    this.parameters = signatureOf(method.descriptor).parameters.map((type) => {
      slot += slotsOf(type);
      return slot - slotsOf(type);
    });
  }

  toFunction() {
    const { bytes, handlers, lines } = this.#code;
    for (const { target } of handlers) this.#targets.set(target, [undefined]);
    while (this.#next < bytes.byteLength) {
      this.pc = this.#next;
      this.#line = lines.get(this.pc) ?? this.#line;
      if (this.#stack && this.#targets.has(this.pc)) this.#arriveAt(this.pc);
      this.#stack = [...(this.#targets.get(this.pc) ?? this.#stack ?? [])];
      INSTRUCTIONS[this.unsigned(1)](this);
    }
    const text = this.#text();
    // The code may use these helpers by their names.
    const names = {
      ...objects,
      ...arithmetic,
      run,
      lacking,
      ...Object.fromEntries([...this.#known].map(([value, name]) => [name, value])),
    };
    return new Function(...Object.keys(names), `"use strict"; return ${text}`)(...Object.values(names));
  }

  #text() {
    const { handlers, stack, locals } = this.#code;
    // A handler asks where the exception was thrown, so pc is kept up to date at each edge of a range that has one.
    const edges = new Set(handlers.flatMap(({ start, end }) => [start, end]));
    const cases = [...this.#statements].map(
      ([pc, text]) => `${this.#targets.has(pc) ? `case ${pc}: ` : ""}${edges.has(pc) ? `pc = ${pc}; ` : ""}${text}`,
    );
    let body = `switch (pc) {\n${cases.join("\n")}\n}`;
    if (handlers.length > 0) body = `try { ${body} } catch (thrown) { ${this.#handlers()} throw thrown; }`;

    const parameters = [...(this.isStatic ? [] : [0]), ...this.parameters];
    const others = [...Array(locals).keys()].filter((slot) => !parameters.includes(slot));
    const variables = ["pc = 0", ...others.map((slot) => `v${slot}`), ...[...Array(stack).keys()].map((slot) => `s${slot}`)];
    const start = this.owner.isOwn ? "const callerLine = run.line, depth = run.enter();" : "";
    return `(${parameters.map((slot) => `v${slot}`)}) => { ${start} let ${variables}; for (;;) ${body} }`;
  }

  #handlers() {
    const unwind = this.owner.isOwn ? "run.depth = depth + 1;" : "";
    return this.#code.handlers
      .map(({ start, end, target, catches }) => {
        // Nothing can throw an exception of a class that we lack.
        const type = this.owner.loader.find(catches || "java/lang/Throwable");
        const fits = type && `pc >= ${start} && pc < ${end} && isInstance(thrown, ${this.known(type)})`;
        return fits ? `if (${fits}) { ${unwind} s0 = thrown; pc = ${target}; continue; }` : "";
      })
      .join("\n");
  }

  /** Reads an operand of the instruction. @param {1 | 2} size in bytes */
  unsigned(size) {
    return this.signed(size) & (256 ** size - 1);
  }

  /** @param {1 | 2 | 4} size */
  signed(size) {
    const [{ bytes }, at] = [this.#code, this.#next];
    this.#next += size;
    return size === 1 ? bytes.getInt8(at) : size === 2 ? bytes.getInt16(at) : bytes.getInt32(at);
  }

  /** Passes over the padding before a switch's table. */
  align() {
    this.#next = Math.ceil(this.#next / 4) * 4;
  }

  /** Reads the number of a constant, and returns the constant's value. */
  constant() {
    return this.file.constant(this.unsigned(2)).value;
  }

  /** @param {string} statement */
  write(statement) {
    this.#statements.set(this.pc, `${this.#statements.get(this.pc) ?? ""}${statement}; `);
  }

  /** Returns the name by which the code can refer to an object. @param {unknown} value */
  known(value) {
    if (!this.#known.has(value)) this.#known.set(value, `k${this.#known.size}`);
    return this.#known.get(value);
  }

  /**
   * A long or a double takes two slots, as it does in the bytecode, and its value is in the first.
   * @type {(type: string, expression: string, origin?: Origin) => void}
   */
  push(type, expression, origin) {
    const stack = this.#stack ?? [];
    this.write(type === "V" ? expression : `s${stack.length} = ${expression}`);
    stack.push(...Array(slotsOf(type)).fill(origin));
  }

  /** Takes values of some types off the stack, and returns them in the order in which they were pushed. @param {Iterable<string>} types */
  pop(types) {
    const stack = this.#stack ?? [];
    const take = (/** @type {string} */ type) => {
      const [origin] = stack.splice(-slotsOf(type));
      return new Operand(stack.length, origin);
    };
    return [...types].reverse().map(take).reverse();
  }

  /**
   * Puts slots that were just taken off the stack back in another order.
   * @param {Operand[]} operands
   */
  restack(operands) {
    this.write(`{ const ${operands.map((operand, i) => `t${i} = ${operand}`)}`);
    for (const [i, { origin }] of operands.entries()) this.push("I", `t${i}`, origin);
    this.write("}");
  }

  /** Returns the statement that tells the run its line. The library's lines are not the learner's concern. */
  noteLine() {
    return this.owner.isOwn ? `run.line = ${this.#line};` : "";
  }

  /** @type {(condition: string, thrown: string) => void} */
  throwIf(condition, thrown) {
    // What goes wrong inside our library has other words in the JDK's.
    const worded = this.owner.isOwn ? thrown : `Object.assign(${thrown}, {message: undefined})`;
    this.write(`if (${condition}) { ${this.noteLine()} throw ${worded}; }`);
  }

  /** Ends the run, if it ever comes here. What the library lacks is named by the method that needs it. @param {string} name */
  lack(name) {
    this.write(
      `${this.noteLine()} throw lacking(${JSON.stringify(this.owner.isOwn ? name : this.owner.nameOf(keyOf(this.method)))})`,
    );
  }

  /** Returns the statements that jump. A jump backwards is a turn of a loop. @param {number} offset */
  jump(offset) {
    this.#arriveAt(this.pc + offset);
    const turn = offset > 0 ? "" : this.owner.isOwn ? `${this.noteLine()} run.limits.tick();` : "run.turnInLibrary();";
    return `{ ${turn} pc = ${this.pc + offset}; continue; }`;
  }

  /** Writes a statement that is never followed by the next instruction. @param {string} statement */
  leave(statement) {
    this.write(statement);
    this.#stack = undefined;
  }

  /** Where two ways meet, a value that differs between them has no one origin. @param {number} target */
  #arriveAt(target) {
    const before = this.#targets.get(target);
    this.#targets.set(
      target,
      (this.#stack ?? []).map((origin, slot) => (!before || before[slot] === origin ? origin : undefined)),
    );
  }
}
