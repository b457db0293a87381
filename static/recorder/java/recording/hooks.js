// Passes what an instrumented program reports to the tracker.
import { UNSET, VARIABLE_ITEMS } from "../../values.js";
import { signatureOf, spell } from "../machine/descriptors.js";
import { classOf, literal, simpleNameOf } from "../machine/objects.js";
import { run } from "../machine/run.js";
import { fieldsOf, Reader } from "./reader.js";
import { slipInComparison, slipInRemoval } from "./slips.js";

/**
 * @typedef {import("../machine/classes.js").Body} Body
 * @typedef {{frame: import("../../tracker.js").Frame, locals: Map<number, unknown>}} Call
 */

/** No program has this name, and a class in a package can be reached from any other. */
export const HOOKS = "$nqueens.$hooks";

/** Each hook returns one of its arguments. @type {(name: string, parameters: string[], returned?: number, type?: string) => {name: string, parameters: string[], returned: number, type: string}} */
const hook = (name, parameters, returned = 0, type = "") => ({ name, parameters, returned, type });

const DECLARATIONS = [
  ...["at", "turn", "declare"].map((name) => hook(name, ["int"])),
  ...["parameter", "enter", "declare", "set"].map((name) => hook(name, ["int", "Object"])),
  hook("test", ["int", "int", "boolean"], 2),
  hook("removingFrom", ["T"]),
  ...[..."ZBCSIJFD", "T"].flatMap((type) => {
    const spelt = type === "T" ? type : spell(type);
    return [hook("first", [spelt, "int"]), hook("removing", [spelt]), hook("operand", ["int", spelt], 1, type)];
  }),
];

const inJava = DECLARATIONS.map(({ name, parameters, returned }) => {
  const result = parameters[returned] === "T" ? "<T> T" : parameters[returned];
  return `public static native ${result} ${name}(${parameters.map((type, i) => `${type} p${i}`)});`;
});

/** The hooks as javac sees them. */
export const HOOKS_FILE = { "$hooks.java": `package $nqueens; public class $hooks { ${inJava.join("\n")} }` };

export class Hooks {
  /** The first slip of each kind at each site, with the event at which it happened. @type {Map<string, {kind: string, event: number}>} */
  slips = new Map();
  reader = new Reader(VARIABLE_ITEMS);
  /** @type {Call} */
  #call;
  /** The latest value of each operand. @type {Map<unknown, unknown>} */
  #operands = new Map();
  /** The parameters of the call that is about to start, by their numbers. @type {Map<number, unknown>} */
  #parameters = new Map();
  #removingFrom = null;
  #sites;
  #tracker;

  /**
   * @param {import("./sites.js").Sites} sites
   * @param {import("../../tracker.js").Tracker} tracker
   */
  constructor(sites, tracker) {
    this.#sites = sites;
    this.#tracker = tracker;
    this.#call = { frame: tracker.enter(0), locals: new Map() };
  }

  /** The tracker is about to look at the variables, which may have changed. */
  get #freshTracker() {
    this.reader.refresh();
    return this.#tracker;
  }

  /**
   * Comes before each call from outside. The first time, it shows the static fields as the variables of the top level, each from its line.
   * @param {import("../machine/classes.js").JavaClass[]} classes
   */
  prepareCall(classes) {
    const { frame } = this.#call;
    for (const { owner, name, site } of frame.watches.length > 0 ? [] : this.#sites.statics) {
      const field = classes.find((type) => simpleNameOf(type) === owner)?.fields.get(name);
      const read = () => (field?.owner.readyIn === run.number ? this.reader.read(field.value, field.type) : undefined);
      this.#freshTracker.at(frame, site);
      this.#tracker.watch(frame, 0, Infinity, { [name]: read });
    }
    this.#freshTracker.loaded();
  }

  /**
   * A method reports its start itself. Its end is noticed here, where the type of its result is known.
   * @type {(body: Body, method: import("../classfile.js").Member) => Body}
   */
  around = (body, { name, descriptor }) => {
    const type = signatureOf(descriptor).result;
    return (...args) => {
      const before = this.#call;
      try {
        const result = body(...args);
        if (this.#call === before) return result;
        // To its caller, a constructor's result is its object.
        if (type !== "V" || name === "<init>")
          this.#freshTracker.result(this.#call.frame, this.reader.read(type === "V" ? args[0] : result, type));
        this.#freshTracker.leave(this.#call.frame);
        return result;
      } finally {
        this.#call = before;
      }
    };
  };

  /** A method's fields are shown among its variables, by the names that it uses for them. @type {(site: number, self: any) => void} */
  #enter(site, self) {
    this.#call = { frame: this.#freshTracker.enter(site), locals: this.#parameters };
    this.#parameters = new Map();
    const readers = Object.assign({}, ...[...this.#call.locals.keys()].map((number) => this.#readerOf(number)));
    // An inner class has its outer object in a field, and sees that object's fields too.
    for (let object = self; object; object = object[classOf(object).field("this$0")?.property ?? ""]) {
      for (const { name, property, type } of fieldsOf(classOf(object)))
        readers[name] ??= () => this.reader.read(object[property], type);
    }
    this.#tracker.watch(this.#call.frame, 0, Infinity, readers);
  }

  /** @type {(number: number, value: unknown) => void} */
  #declare(number, value) {
    const { start, end } = this.#sites.variables[number];
    this.#call.locals.set(number, value);
    this.#freshTracker.watch(this.#call.frame, start, end, this.#readerOf(number));
  }

  /** @param {number} number of a local variable of the running call */
  #readerOf(number) {
    const { locals } = this.#call;
    return { [this.#sites.variables[number].name]: () => this.reader.read(locals.get(number)) };
  }

  /** @type {(site: number, outcome: number) => void} */
  #test(site, outcome) {
    this.#tracker.test(site, outcome);
    const [one, other] =
      this.#sites.sides.get(site)?.map((side) => (typeof side === "string" ? literal(side) : this.#operands.get(side))) ?? [];
    this.#noteSlip(slipInComparison(one, other), site);
  }

  /** @type {(kind: string | undefined, site: number) => void} */
  #noteSlip(kind, site) {
    if (kind && !this.slips.has(kind + site)) this.slips.set(kind + site, { kind, event: this.#tracker.events().length / 4 - 1 });
  }

  /**
   * What each hook does, by its name, given the type of the value that it passes on.
   * @param {string} type
   * @returns {Record<string, Body>}
   */
  #notices(type) {
    return {
      parameter: (number, value) => this.#parameters.set(number, value),
      enter: (site, self) => this.#enter(site, self),
      at: (site) => this.#freshTracker.at(this.#call.frame, site),
      turn: (site) => this.#freshTracker.turn(this.#call.frame, site),
      declare: (number, value = UNSET) => this.#declare(number, value),
      set: (number, value) => this.#call.locals.set(number, value),
      test: (_, site, outcome) => this.#test(site, outcome),
      first() {},
      operand: (site, value) => {
        this.#operands.set(site, value);
        this.#freshTracker.operand(site, this.reader.read(value, type));
      },
      removingFrom: (list) => {
        this.#removingFrom = list;
      },
      removing: (value) => this.#noteSlip(slipInRemoval(this.#removingFrom, value), this.#call.frame.site),
    };
  }

  /** Returns the class that the program calls. @returns {import("../machine/classes.js").Written} */
  written() {
    const methods = DECLARATIONS.map(({ name, parameters, returned, type }) => {
      const notice = this.#notices(type)[name];
      /** @type {Body} */
      const body = (...args) => {
        notice(...args);
        return args[returned];
      };
      return [`static ${name}(${parameters.map((parameter) => (parameter === "T" ? "Object" : parameter))})`, body];
    });
    const passesOn = Object.fromEntries(DECLARATIONS.map(({ name, returned }) => [name, returned]));
    return { extends: "java/lang/Object", methods: Object.fromEntries(methods), passesOn };
  }
}
