// Object, Class, Throwable, System, and the clock.

import { Ending } from "../../protocol.js";
import { library } from "../machine/classes.js";
import { spell } from "../machine/descriptors.js";
import {
  arrayOf,
  call,
  classObject,
  classOf,
  create,
  exception,
  isA,
  isInstance,
  literal,
  nameOfClass,
  newArray,
  notNull,
  simpleNameOf,
  string,
} from "../machine/objects.js";
import { lacking, run } from "../machine/run.js";
import { textOf } from "./text.js";

const OBJECT = "java/lang/Object";
const nothing = () => {};

/** @param {any} object */
function clone(object) {
  const type = classOf(object);
  if (type.item) {
    run.limits.allocate(object.length);
    return Array.isArray(object) ? arrayOf(type, object.slice()) : object.slice();
  }
  if (!isA(object, "java/lang/Cloneable")) throw exception("CloneNotSupportedException", nameOfClass(type));
  return Object.assign(type.create(), object);
}

/**
 * An exception that our library has made has an undefined message, since the JDK's may differ.
 * @type {(self: any, message?: any, cause?: any) => void}
 */
function startThrowable(self, message = null, cause = null) {
  Object.assign(self, { cause }, self.message !== undefined && { message });
}

/** @param {any} self */
function messageOf(self) {
  if (self.message !== undefined) return self.message;
  const name = simpleNameOf(classOf(self));
  if (/^(ConcurrentModification|UnsupportedOperation)Exception$/.test(name)) return null;
  throw lacking(`the JDK’s message for this ${name}`);
}

/** @param {any} self */
function describeThrowable(self) {
  const message = call(self, "getLocalizedMessage()");
  return string(nameOfClass(classOf(self)) + (message ? `: ${message.text}` : ""));
}

/** @type {(source: any, from: number, target: any, to: number, length: number) => void} */
function copyArray(source, from, target, to, length) {
  const [sourceType, targetType] = [source, target].map((array) => classOf(notNull(array)));
  const holdsObjects = Array.isArray(source) && Array.isArray(target);
  if (!holdsObjects && (sourceType !== targetType || !sourceType.item)) throw exception("ArrayStoreException");
  const named = (/** @type {any} */ array) => `${holdsObjects ? "object array" : spell(sourceType.name[1])}[${array.length}]`;
  const fault =
    (from < 0 && `source index ${from} out of bounds for ${named(source)}`) ||
    (to < 0 && `destination index ${to} out of bounds for ${named(target)}`) ||
    (length < 0 && `length ${length} is negative`) ||
    (from + length > source.length && `last source index ${from + length} out of bounds for ${named(source)}`) ||
    (to + length > target.length && `last destination index ${to + length} out of bounds for ${named(target)}`);
  if (fault) throw exception("ArrayIndexOutOfBoundsException", `arraycopy: ${fault}`);
  for (const item of source.slice(from, from + length)) {
    if (holdsObjects && item !== null && !isInstance(item, /** @type {any} */ (targetType.item)))
      throw exception("ArrayStoreException");
    target[to++] = item;
  }
}

/** @param {import("../machine/classes.js").JavaClass} type */
function constantsOf(type) {
  type.initialise();
  return type.method("values()")?.call() ?? null;
}

/** @type {(parent: string) => import("../machine/classes.js").Written} */
const exceptionClass = (parent) => ({
  extends: parent,
  methods: { "<init>()": startThrowable, "<init>(String)": startThrowable },
});

/** @type {import("./text.js").Classes} */
export const core = {
  [OBJECT]: {
    extends: "",
    methods: {
      "<init>()": nothing,
      "equals(Object)": (self, other) => self === other,
      "hashCode()": (self) => run.world.identityOf(self),
      "toString()": (self) => string(`${nameOfClass(classOf(self))}@${(call(self, "hashCode()") >>> 0).toString(16)}`),
      "getClass()": (self) => classObject(classOf(self)),
      "clone()": clone,
    },
  },
  "java/lang/Class": {
    extends: OBJECT,
    methods: {
      "getName()": ({ type }) => literal(nameOfClass(type)),
      "getSimpleName()": ({ type }) => literal(simpleNameOf(type).replace(/^primitive (.)/, (_, letter) => spell(letter))),
      "toString()": ({ type }) => string(`${type.isInterface ? "interface" : "class"} ${nameOfClass(type)}`),
      "getSuperclass()": ({ type }) => (type.parent && !type.isInterface ? classObject(type.parent) : null),
      "getComponentType()": ({ type }) => (type.item ? classObject(type.item) : null),
      "getEnumConstants()": ({ type }) => constantsOf(type),
      "isArray()": ({ type }) => type.item !== undefined,
      "isInstance(Object)": ({ type }, value) => isInstance(value, type),
      // Assertions are off unless java is asked for them.
      "desiredAssertionStatus()": () => false,
    },
  },
  "java/lang/Enum": {
    methods: {
      "compareTo(Enum)": ({ ordinal }, other) => ordinal - notNull(other).ordinal,
      "static valueOf(Class,String)"({ type }, name) {
        const found = constantsOf(type).find((/** @type {any} */ constant) => constant.name.text === notNull(name).text);
        if (found) return found;
        // A class inside a method has a number in its binary name, and Java gives it no canonical name.
        const canonical = /\$\d/.test(type.name) ? "null" : nameOfClass(type).replaceAll("$", ".");
        throw exception("IllegalArgumentException", `No enum constant ${canonical}.${name.text}`);
      },
    },
  },
  "java/lang/reflect/Array": {
    extends: OBJECT,
    methods: { "static newInstance(Class,int)": ({ type }, length) => newArray(type.array(), length) },
  },
  "java/lang/Throwable": {
    extends: OBJECT,
    implements: ["java/io/Serializable"],
    fields: { message: null, cause: null, suppressed: null, line: 0 },
    methods: {
      "<init>()": startThrowable,
      "<init>(String)": startThrowable,
      "<init>(String,Throwable)": startThrowable,
      "<init>(String,Throwable,boolean,boolean)": startThrowable,
      "<init>(Throwable)": (self, cause) => startThrowable(self, cause && call(cause, "toString()"), cause),
      "getMessage()": messageOf,
      "getLocalizedMessage()": (self) => call(self, "getMessage()"),
      "toString()": describeThrowable,
      "getCause()": (self) => self.cause,
      "initCause(Throwable)": (self, cause) => Object.assign(self, { cause }),
      "fillInStackTrace()": (self) => self,
      "addSuppressed(Throwable)": (self, other) => Object.assign(self, { suppressed: [...(self.suppressed ?? []), other] }),
      "getSuppressed()": (self) => arrayOf(library.need("[Ljava/lang/Throwable;"), [...(self.suppressed ?? [])]),
      // Nothing reads the standard error stream, so the name is enough.
      "printStackTrace()": (self) => run.world.output.write(0, `${nameOfClass(classOf(self))}\n`),
    },
  },
  ...Object.fromEntries(
    ["Exception", "RuntimeException", "Error"].map((name) => [
      `java/lang/${name}`,
      { methods: { "<init>(String,Throwable,boolean,boolean)": startThrowable } },
    ]),
  ),
  "java/lang/ExceptionInInitializerError": exceptionClass("java/lang/LinkageError"),
  "java/util/MissingFormatArgumentException": exceptionClass("java/util/IllegalFormatException"),
  "java/lang/System": {
    extends: OBJECT,
    statics: {
      in: () => create("java/io/InputStream"),
      out: () => create("java/io/PrintStream", { stream: "output" }),
      err: () => create("java/io/PrintStream", { stream: "errors" }),
    },
    methods: {
      "static arraycopy(Object,int,Object,int,int)": copyArray,
      "static currentTimeMillis()": () => run.world.now() / 1_000_000n,
      "static nanoTime()": () => run.world.now(),
      "static identityHashCode(Object)": (object) => (object === null ? 0 : run.world.identityOf(object)),
      "static lineSeparator()": () => literal("\n"),
      "static setOut(PrintStream)": (value) => Object.assign(library.need("java/lang/System").field("out") ?? {}, { value }),
      "static gc()": nothing,
      "static getProperty(String)"(name) {
        if (name?.text !== "line.separator") throw lacking(`the system’s property ${textOf("A", name)}`);
        return literal("\n");
      },
      "static exit(int)"() {
        throw new Ending({ kind: "exit" });
      },
    },
  },
  "java/lang/Thread": { extends: OBJECT, methods: { "static sleep(long)": (millis) => run.world.sleep(millis) } },
  "java/time/Instant": {
    extends: OBJECT,
    methods: { "static now()": () => create("java/time/Instant", { nanos: run.world.now() }) },
  },
  "java/time/Duration": {
    extends: OBJECT,
    methods: {
      "static between(Temporal,Temporal)": (start, end) => create("java/time/Duration", { nanos: end.nanos - start.nanos }),
      "toNanos()": ({ nanos }) => nanos,
      "toSeconds()": ({ nanos }) => nanos / 10n ** 9n,
      "getSeconds()": ({ nanos }) => nanos / 10n ** 9n,
      "toMillis()": ({ nanos }) => nanos / 1_000_000n,
      "toString()"() {
        throw lacking("Duration.toString()");
      },
    },
  },
};
