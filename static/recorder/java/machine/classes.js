// Loads and links classes. A Java object is a JavaScript object, whose prototype has a function for each of its methods.
import { ABSTRACT, BRIDGE, ClassFile, INTERFACE, PRIVATE, STATIC, STRING } from "../classfile.js";
import { isPrimitive, keyOf, withoutPackage, zeroOf } from "./descriptors.js";
import { exception, isInstance, literal, nameOfClass } from "./objects.js";
import { lacking, run } from "./run.js";
import { translate } from "./translate.js";

/**
 * @typedef {(...args: any[]) => any} Body A method's code. It gets the object first, unless it is static.
 * @typedef {{owner: JavaClass, name: string, type: string, isStatic: boolean, property: string, start: () => unknown, value: unknown}} Field
 * @typedef {object} Written A class that is written in JavaScript, or some methods that take the place of the library's.
 * @property {string} [extends] If it is given, the library's class is not used at all.
 * @property {string[]} [implements]
 * @property {Record<string, number | null>} [fields] with the values that they start with
 * @property {Record<string, () => unknown>} [statics]
 * @property {Record<string, Body>} [methods] by their keys. The key of a static one starts with "static ".
 * @property {Record<string, number>} [passesOn] for each method that only returns an argument, by its name, which one that is
 * @typedef {(name: string) => {file?: ClassFile, written?: Written} | undefined} Finder
 */

export class Method {
  /** @type {Body} */
  call = (...args) => this.link()(...args);
  /** @type {(() => Body) | undefined} */
  #make;

  /**
   * @param {JavaClass} owner
   * @param {string} key
   * @param {number} flags
   * @param {() => Body} make is called when the method first is
   */
  constructor(owner, key, flags, make, descriptor = "") {
    this.owner = owner;
    this.key = key;
    this.flags = flags;
    this.descriptor = descriptor;
    this.#make = make;
  }

  link() {
    if (this.#make) this.call = this.#make();
    this.#make = undefined;
    return this.call;
  }
}

/** The classes of the library, or those of one program. */
export class Loader {
  /** @type {Map<string, JavaClass | undefined>} */
  #classes = new Map();
  /** If it is set, each method of the program is called through what this returns. @type {((body: Body, method: import("../classfile.js").Member) => Body) | undefined} */
  around;

  /** @param {Finder} finder */
  constructor(finder) {
    this.finder = finder;
  }

  /**
   * @param {string} name of a class, or the descriptor of an array
   * @returns {JavaClass | undefined}
   */
  find(name) {
    if (name[0] === "[") return this.findType(name.slice(1))?.array();
    if (!this.#classes.has(name)) {
      const found = this.finder(name);
      this.#classes.set(name, found ? new JavaClass(this, name, found) : this === library ? undefined : library.find(name));
    }
    return this.#classes.get(name);
  }

  /** @param {string} type */
  findType(type) {
    return isPrimitive(type) ? library.find(`primitive ${type}`) : this.find(type[0] === "L" ? type.slice(1, -1) : type);
  }

  /** @param {string} name */
  need(name) {
    const found = this.find(name);
    if (!found) throw lacking(name.replaceAll("/", "."));
    return found;
  }
}

/** Its finder is set when the toolchain has been loaded. */
export const library = new Loader(() => undefined);

export class JavaClass {
  /** @type {Map<string, Method>} */
  methods = new Map();
  /** @type {Map<string, Field>} */
  fields = new Map();
  /** The class of an array's items. @type {JavaClass | undefined} */
  item;
  /** The number of the latest run in which it was initialised. */
  readyIn = 0;
  /** The number of the latest run in which that failed. */
  #failedIn = 0;
  /** @type {string | undefined} */
  #functionKey;
  /** @type {JavaClass | undefined} */
  #array;
  /** @type {(new () => any) | undefined} */
  #Instance;

  /**
   * @param {Loader} loader
   * @param {string} name
   * @param {{file?: ClassFile, written?: Written}} parts
   */
  constructor(loader, name, { file, written = {} }) {
    this.loader = loader;
    this.name = name;
    this.isOwn = loader !== library;
    this.flags = file?.flags ?? 0;
    this.passesOn = written.passesOn;
    this.isInterface = (this.flags & INTERFACE) > 0;
    const parent = written.extends ?? file?.parent;
    /** @type {JavaClass | undefined} */
    this.parent = parent ? loader.need(parent) : undefined;
    const interfaces = (written.implements ?? file?.interfaces ?? []).flatMap((other) => loader.find(other) ?? []);
    /** The class itself comes first, and then the classes above it. @type {Set<JavaClass>} */
    this.supertypes = new Set([this, ...[this.parent ?? [], interfaces].flat().flatMap((type) => [...type.supertypes])]);
    if (file) this.#addCompiled(file);
    this.#addWritten(written);
  }

  /** @param {ClassFile} file */
  #addCompiled(file) {
    for (const field of file.fields) {
      const { tag, value } = file.constantOf(field, "ConstantValue") ?? { value: zeroOf(field.descriptor) };
      const isStatic = (field.flags & STATIC) > 0;
      const start = () => (!isStatic ? zeroOf(field.descriptor) : tag === STRING ? literal(value) : value);
      this.#addField(field.name, field.descriptor, isStatic, start);
    }
    for (const method of file.methods) {
      const key = keyOf(method);
      if (method.flags & BRIDGE && this.methods.has(key)) continue;
      const make = () => {
        if (!method.attributes.has("Code")) throw lacking(this.nameOf(key));
        const body = translate(this, file, method);
        return this.loader.around?.(body, method) ?? body;
      };
      this.methods.set(key, new Method(this, key, method.flags, make, method.descriptor));
    }
  }

  /** @param {Written} written */
  #addWritten({ fields = {}, statics = {}, methods = {} }) {
    for (const [name, value] of Object.entries(fields)) this.#addField(name, "", false, () => value);
    for (const [name, start] of Object.entries(statics)) this.#addField(name, "", true, start);
    for (const [heading, body] of Object.entries(methods)) {
      const key = heading.replace("static ", "");
      this.methods.set(key, new Method(this, key, key === heading ? 0 : STATIC, () => body));
    }
  }

  /** @type {(name: string, type: string, isStatic: boolean, start: () => unknown) => void} */
  #addField(name, type, isStatic, start) {
    // A field may hide an inherited one, and a program's field may have a name that we use.
    const property = this.isOwn || this.parent?.field(name) ? `${name} of ${this.name}` : name;
    this.fields.set(name, { owner: this, name, type, isStatic, property, start, value: null });
  }

  /** @param {string} key of a method */
  nameOf(key) {
    const name = withoutPackage(this.name);
    return key.startsWith("<init>") ? `new ${name}${key.slice("<init>".length)}` : `${name}.${key}`;
  }

  /** @param {string} name */
  field(name) {
    return [...this.supertypes].find((type) => type.fields.has(name))?.fields.get(name);
  }

  /**
   * Finds a method: in the class or the classes above it, or else in the most specific of its interfaces.
   * @param {string} key
   */
  method(key) {
    if (key[0] === "<" || this.methods.has(key)) return this.methods.get(key);
    const all = [...this.supertypes].flatMap((type) => type.methods.get(key) ?? []).filter(({ flags }) => !(flags & PRIVATE));
    const inClass = all.find(({ owner }) => !owner.isInterface);
    const specific = all.filter(
      (one) => !(one.flags & STATIC) && !all.some((other) => other !== one && other.owner.isA(one.owner)),
    );
    return inClass ?? specific.find(({ flags }) => !(flags & ABSTRACT)) ?? specific[0];
  }

  /**
   * @param {JavaClass} other
   * @returns {boolean}
   */
  isA(other) {
    return this === other || this.supertypes.has(other) || Boolean(this.item && other.item && this.item.isA(other.item));
  }

  /** Returns the key of the method that a lambda of this class would stand for. */
  functionKey() {
    const isFunction = (/** @type {Method} */ { owner, flags, key }) =>
      flags & ABSTRACT && !owner.isOwn && key !== "equals(Object)";
    this.#functionKey ??= [...this.supertypes].flatMap((type) => [...type.methods.values()]).find(isFunction)?.key ?? "";
    return this.#functionKey;
  }

  /** Returns the class of arrays of this class. */
  array() {
    const written = { extends: "java/lang/Object", implements: ["java/lang/Cloneable", "java/io/Serializable"] };
    const type = this.item ? this.name : (/^primitive (.)/.exec(this.name)?.[1] ?? `L${this.name};`);
    this.#array ??= Object.assign(new JavaClass(this.loader, `[${type}`, { written }), { item: this });
    return this.#array;
  }

  /** Lists the fields that each object has, the inherited ones first. */
  instanceFields() {
    return [...this.supertypes].reverse().flatMap((type) => [...type.fields.values()].filter(({ isStatic }) => !isStatic));
  }

  /** Makes an object whose constructor has yet to run. */
  create() {
    this.#Instance ??= this.#defineInstances();
    return new this.#Instance();
  }

  #defineInstances() {
    const settings = this.instanceFields().map(({ property, start }) => {
      const value = start();
      return `this[${JSON.stringify(property)}] = ${typeof value === "bigint" ? "0n" : value};`;
    });
    const Instance = /** @type {new () => any} */ (new Function(settings.join("\n")));
    const { prototype } = Instance;
    prototype.javaClass = this;
    for (const key of new Set([...this.supertypes].flatMap((type) => [...type.methods.keys()]))) {
      // The first call of a method puts its code in the place of this function.
      prototype[key] = (/** @type {unknown[]} */ ...args) => {
        const method = this.method(key);
        if (!method) throw lacking(this.nameOf(key));
        prototype[key] = method.link();
        return method.call(...args);
      };
    }
    return Instance;
  }

  /** Gives the static fields their values, once in each run. */
  initialise() {
    if (this.readyIn === run.number) return;
    if (this.#failedIn === run.number) throw exception("NoClassDefFoundError", `Could not initialize class ${nameOfClass(this)}`);
    const { line } = run;
    this.readyIn = run.number;
    for (const field of this.fields.values()) if (field.isStatic) field.value = field.start();
    const hasDefault = (/** @type {JavaClass} */ type) =>
      [...type.methods.values()].some(({ flags }) => !(flags & (STATIC | ABSTRACT)));
    for (const type of this.isInterface ? [] : this.supertypes) if (type === this.parent || hasDefault(type)) type.initialise();
    try {
      this.methods.get("<clinit>()")?.call();
    } catch (cause) {
      [this.readyIn, this.#failedIn] = [0, run.number];
      if (!isInstance(cause, library.need("java/lang/Exception"))) throw cause;
      throw Object.assign(exception("ExceptionInInitializerError", null), {
        cause,
        line: line || /** @type {any} */ (cause).line,
      });
    }
  }
}

/**
 * @param {Map<string, Uint8Array>} files by the names of their classes
 * @param {Record<string, Written>} [others] that the program is given
 */
export function programLoader(files, others = {}) {
  return new Loader((name) => {
    const bytes = files.get(name);
    return bytes ? { file: new ClassFile(bytes) } : Object.hasOwn(others, name) ? { written: others[name] } : undefined;
  });
}
