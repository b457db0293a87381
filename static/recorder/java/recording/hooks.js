// Passes what an instrumented program reports to the tracker.
import { UNSET, VARIABLE_ITEMS } from "../../values.js";
import { spell } from "../machine/descriptors.js";
import { classOf, literal } from "../machine/objects.js";
import { run } from "../machine/run.js";
import { fieldsOf, Reader } from "./reader.js";
import { slipInComparison, slipInRemoval } from "./slips.js";

/**
 * @typedef {import("../machine/classes.js").Body} Body
 * @typedef {{frame: import("../../tracker.js").Frame, locals: Map<number, unknown>}} Call
 */

/** No program has this name, and a class in a package can be reached from any other. */
export const HOOKS = "$nqueens.$hooks";

const TYPES = [..."ZBCSIJFD", "LObject;"];

/** The hooks as javac sees them. */
export const HOOKS_FILE = {
  "$hooks.java": `package $nqueens;
public class $hooks {
  public static native int enter(int site, Object self);
  public static native int at(int site);
  public static native int turn(int site);
  public static native int declare(int variable);
  public static native int declare(int variable, Object value);
  public static native int set(int variable, Object value);
  public static native boolean test(int before, int site, boolean outcome);
  public static native <T> T removingFrom(T list);
  ${TYPES.map((descriptor) => {
    const [result, type] = descriptor.length > 1 ? ["<T> T", "T"] : [spell(descriptor), spell(descriptor)];
    return [`operand(int site, ${type} value)`, `first(${type} value, int after)`, `removing(${type} value)`]
      .map((method) => `public static native ${result} ${method};`)
      .join("\n");
  }).join("\n")}
}`,
};

export class Hooks {
  /** The first slip of each kind at each site, with the event at which it happened. @type {Map<string, {kind: string, event: number}>} */
  slips = new Map();
  reader = new Reader(VARIABLE_ITEMS);
  /** @type {Call} */
  #call;
  /** The latest value of each operand. @type {Map<unknown, unknown>} */
  #operands = new Map();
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
   * Shows the static fields as the variables of the top level.
   * @param {import("../machine/classes.js").JavaClass[]} classes
   */
  watchStatics(classes) {
    const isShown = (/** @type {import("../machine/classes.js").Field} */ { isStatic, name, type, owner }) =>
      isStatic && !name.includes("$") && !(owner.parent?.name === "java/lang/Enum" && type === `L${owner.name};`);
    const fields = classes.flatMap((type) => [...type.fields.values()]).filter(isShown);
    const readers = fields.map((field) => [
      field.name,
      () => (field.owner.readyIn === run.number ? this.reader.read(field.value, field.type) : undefined),
    ]);
    this.#tracker.watch(this.#call.frame, 0, Infinity, Object.fromEntries(readers));
  }

  /**
   * A method reports its start itself. Its end is noticed here, where the type of its result is known.
   * @type {(body: Body, type: string) => Body}
   */
  around =
    (body, type) =>
    (...args) => {
      const before = this.#call;
      try {
        const result = body(...args);
        if (this.#call === before) return result;
        if (type !== "V") this.#freshTracker.result(this.#call.frame, this.reader.read(result, type));
        this.#freshTracker.leave(this.#call.frame);
        return result;
      } finally {
        this.#call = before;
      }
    };

  /** A method's fields are shown among its variables, by the names that it uses for them. @type {(site: number, self: any) => void} */
  #enter(site, self) {
    this.#call = { frame: this.#freshTracker.enter(site), locals: new Map() };
    // An inner class has its outer object in a field, and sees that object's fields too.
    for (let object = self; object; object = object[classOf(object).field("this$0")?.property ?? ""]) {
      const readers = fieldsOf(object).map(({ name, property, type }) => [name, () => this.reader.read(object[property], type)]);
      this.#tracker.watch(this.#call.frame, 0, Infinity, Object.fromEntries(readers));
    }
  }

  /** @type {(number: number, value: unknown) => void} */
  #declare(number, value) {
    const [{ name, start, end }, { frame, locals }] = [this.#sites.variables[number], this.#call];
    locals.set(number, value);
    this.#freshTracker.watch(frame, start, end, { [name]: () => this.reader.read(locals.get(number)) });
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

  /** Returns the class that the program calls. @returns {import("../machine/classes.js").Written} */
  written() {
    /** @type {Record<string, Body>} */
    const methods = {};
    /** Adds a hook that returns one of its arguments. @type {(key: string, returned: number, notice: Body) => void} */
    const add = (key, returned, notice) => {
      methods[`static ${key}`] = (...args) => {
        notice(...args);
        return args[returned];
      };
    };
    add("enter(int,Object)", 0, (site, self) => this.#enter(site, self));
    add("at(int)", 0, (site) => this.#freshTracker.at(this.#call.frame, site));
    add("turn(int)", 0, (site) => this.#freshTracker.turn(this.#call.frame, site));
    add("declare(int)", 0, (number) => this.#declare(number, UNSET));
    add("declare(int,Object)", 0, (number, value) => this.#declare(number, value));
    add("set(int,Object)", 0, (number, value) => this.#call.locals.set(number, value));
    add("test(int,int,boolean)", 2, (_, site, outcome) => this.#test(site, outcome));
    add("removingFrom(Object)", 0, (list) => {
      this.#removingFrom = list;
    });
    for (const type of TYPES) {
      add(`first(${spell(type)},int)`, 0, () => {});
      add(`removing(${spell(type)})`, 0, (value) =>
        this.#noteSlip(slipInRemoval(this.#removingFrom, value), this.#call.frame.site),
      );
      add(`operand(int,${spell(type)})`, 1, (site, value) => {
        this.#operands.set(site, value);
        this.#freshTracker.operand(site, this.reader.read(value, type));
      });
    }
    return { extends: "java/lang/Object", methods };
  }
}
