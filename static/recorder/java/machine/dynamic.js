// Links invokedynamic, by which javac leaves four jobs to the run: lambdas, joining texts, a record's methods, and switches on patterns.
import { CLASS, INT, PRIVATE, STRING } from "../classfile.js";
import { textOf } from "../library/text.js";
import { longToFloat } from "./arithmetic.js";
import { JavaClass, library } from "./classes.js";
import { isPrimitive, keyOf, signatureOf, typeOfClass } from "./descriptors.js";
import { areEqual, box, call, classOf, hashOf, isInstance, notNull, simpleNameOf, string } from "./objects.js";
import { lacking, run } from "./run.js";

/**
 * @typedef {import("./classes.js").Body} Body
 * @typedef {import("./classes.js").Loader} Loader
 * @typedef {import("../classfile.js").Bootstrap & {name: string, descriptor: string}} Site
 */

/** What links a site, by the name of its bootstrap method. @type {Record<string, (site: Site, loader: Loader) => Body>} */
const LINKERS = {
  metafactory: lambda,
  altMetafactory: lambda,
  makeConcatWithConstants: concatenation,
  bootstrap: recordMethod,
  typeSwitch: patternSwitch,
  enumSwitch: patternSwitch,
};

/**
 * A site is linked when it first runs, so that what it lacks matters only then.
 * @type {(site: Site, loader: Loader) => Body}
 */
export function linkDynamic(site, loader) {
  /** @type {Body | undefined} */
  let linked;
  return (...args) => {
    linked ??= LINKERS[site.method](site, loader);
    return linked(...args);
  };
}

// These are kinds of method handle.
const [VIRTUAL, STATIC, CONSTRUCTOR, INTERFACE] = [5, 6, 8, 9];

/** Returns what makes an object of an interface from the values that a lambda captures. @type {(site: Site, loader: Loader) => Body} */
function lambda({ name, descriptor, args }, loader) {
  const [erased, { kind, reference }, exact] = args.map(({ value }) => value);
  const [made, given, target] = [descriptor, exact, reference.descriptor].map(signatureOf);
  const ownerType = typeOfClass(reference.owner);
  const wanted = kind === STATIC || kind === CONSTRUCTOR ? target.parameters : [ownerType, ...target.parameters];
  const conversions = given.parameters.map((type, i) => conversion(type, wanted[made.parameters.length + i]));
  const convertResult = conversion(kind === CONSTRUCTOR ? ownerType : target.result, given.result);
  const invoke = handleOf(kind, loader.need(reference.owner), keyOf(reference));
  /** @type {Body} */
  const body = (self, ...values) => convertResult(invoke(...self.captured, ...values.map((value, i) => conversions[i](value))));

  const methods = { [keyOf({ name, descriptor: erased })]: body };
  const written = { extends: "java/lang/Object", implements: [made.result.slice(1, -1)], methods };
  const type = new JavaClass(loader, "Lambda", { written });
  return (...captured) => Object.assign(type.create(), { captured });
}

/** @type {(kind: number, owner: JavaClass, key: string) => Body} */
function handleOf(kind, owner, key) {
  const method = owner.method(key);
  if (!method) throw lacking(owner.nameOf(key));
  if ((kind === VIRTUAL || kind === INTERFACE) && !(method.flags & PRIVATE))
    return (object, ...args) => call(object, key, ...args);
  return (...args) => {
    method.owner.initialise();
    if (kind !== CONSTRUCTOR) return method.call(...args);
    const object = Object.assign(owner.create(), owner.isA(library.need("java/lang/Throwable")) && { line: run.line });
    method.call(object, ...args);
    return object;
  };
}

/** Returns what boxes, unboxes or widens a value. @type {(from: string, to: string) => (value: any) => any} */
function conversion(from, to) {
  if (from === to || to === "V" || !(isPrimitive(from) || isPrimitive(to))) return (value) => value;
  if (!isPrimitive(to)) return (value) => box(from, value);
  const toFloat = (/** @type {any} */ value) => (typeof value === "bigint" ? longToFloat(value) : Math.fround(value));
  const widen = to === "J" ? BigInt : to === "F" ? toFloat : Number;
  return isPrimitive(from) ? widen : (value) => widen(notNull(value).value);
}

/** In the recipe, \x01 stands for the next value, and \x02 for the next constant. @type {(site: Site) => Body} */
function concatenation({ descriptor, args }) {
  const [recipe, ...constants] = args.map(({ value }) => value);
  const [first, ...after] = recipe
    .split("\x01")
    .map((/** @type {string} */ part) => part.replaceAll("\x02", () => constants.shift()));
  const { parameters } = signatureOf(descriptor);
  return (...values) => string(values.reduce((text, value, i) => text + textOf(parameters[i], value) + after[i], first));
}

/** @type {(site: Site, loader: Loader) => Body} */
function recordMethod({ name, args }, loader) {
  const type = loader.need(args[0].value);
  const fields = type.instanceFields();
  const partsOf = (/** @type {any} */ record) =>
    fields.map(({ type, property }) => (isPrimitive(type) ? box(type, record[property]) : record[property]));
  /** @type {Record<string, Body>} */
  const methods = {
    hashCode: (record) => partsOf(record).reduce((hash, part) => (Math.imul(hash, 31) + hashOf(part)) | 0, 0),
    toString: (/** @type {any} */ record) =>
      string(
        `${simpleNameOf(type)}[${partsOf(record)
          .map((part, i) => `${fields[i].name}=${textOf("A", part)}`)
          .join(", ")}]`,
      ),
    equals(record, other) {
      const others = isInstance(other, type) && partsOf(other);
      return Number(others && partsOf(record).every((part, i) => areEqual(part, others[i])));
    },
  };
  return methods[name];
}

/** Returns what finds the first label that fits a value, from a given label on. @type {(site: Site, loader: Loader) => Body} */
function patternSwitch({ args }, loader) {
  const labels = args.map(({ tag, value }) => {
    if (tag === CLASS) return (/** @type {any} */ object) => classOf(object).isA(loader.need(value));
    if (tag === INT) return (/** @type {any} */ object) => object.value === value;
    if (tag === STRING) return (/** @type {any} */ object) => (object.name ?? object).text === value;
    throw lacking("a switch on both types and an enum's constants");
  });
  return (object, from) => {
    if (object === null) return -1;
    const found = labels.findIndex((fits, i) => i >= from && fits(object));
    return found < 0 ? labels.length : found;
  };
}
