// Math, and the parts of the boxes, such as Integer, that TeaVM leaves to its own compiler or does in its own way.
import { compare, toInt, toLong, wrapLong } from "../machine/arithmetic.js";
import { spell } from "../machine/descriptors.js";
import { BOXES, create, exception, literal, string } from "../machine/objects.js";
import { lacking, run } from "../machine/run.js";
import { WHITESPACE } from "./strings.js";
import { chars, textOf } from "./text.js";

/** @typedef {import("../machine/classes.js").Body} Body */

/** Returns what reads the bits of one kind of number as another. @type {(From: any, To: any) => Body} */
export const reinterpret = (From, To) => (value) => new To(From.of(value).buffer)[0];

/** What every box has. Small values share one object, which is why == seems to work on them. @param {string} type */
function boxMethods(type) {
  const [name, primitive] = [`java/lang/${BOXES[type]}`, spell(type)];
  /** @type {any[]} */
  const shared = [];
  const make = (/** @type {unknown} */ value) => create(name, { value });
  return /** @type {Record<string, Body>} */ ({
    [`static valueOf(${primitive})`](value) {
      if (value < -128 || value > 127 || type === "F" || type === "D") return make(value);
      shared[Number(value) + 128] ??= make(value);
      return shared[Number(value) + 128];
    },
    [`static toString(${primitive})`]: (value) => string(textOf(type, value)),
    "toString()": ({ value }) => string(textOf(type, value)),
  });
}

/** @type {(text: any, radix: number, size: number) => bigint} */
export function parseWhole(text, radix, size) {
  if (text === null) throw exception("NumberFormatException", "Cannot parse null string");
  const [, sign, digits] = /^([-+]?)([\da-z]+)$/i.exec(text.text) ?? ["", "", "?"];
  const values = [...digits].map((digit) => Number.parseInt(digit, radix));
  const value = values.some(Number.isNaN)
    ? undefined
    : values.reduce((all, digit) => all * BigInt(radix) + BigInt(sign + digit), 0n);
  if (value !== undefined && value === BigInt.asIntN(size, value)) return value;
  throw exception("NumberFormatException", `For input string: "${text.text}"${radix === 10 ? "" : ` under radix ${radix}`}`);
}

/** @param {any} text */
export function parseDecimal(text) {
  const trimmed = chars(text).trim();
  if (/^[-+]?(NaN|Infinity|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?[fFdD]?)$/.test(trimmed)) return Number.parseFloat(trimmed);
  throw exception("NumberFormatException", trimmed ? `For input string: "${trimmed}"` : "empty String");
}

/** @type {(type: "I" | "J", size: number, from: (value: bigint) => unknown) => import("../machine/classes.js").Written} */
function wholeBox(type, size, from) {
  const [primitive, parse] = [spell(type), type === "I" ? "parseInt" : "parseLong"];
  const unsigned = (/** @type {any} */ value) => BigInt.asUintN(size, BigInt(value));
  const inRadix = (/** @type {number} */ radix) => (/** @type {any} */ value) => string(unsigned(value).toString(radix));
  return {
    methods: {
      ...boxMethods(type),
      [`static ${parse}(String)`]: (text) => from(parseWhole(text, 10, size)),
      [`static ${parse}(String,int)`]: (text, radix) => from(parseWhole(text, radix, size)),
      [`static toString(${primitive},int)`]: (value, radix) => string(value.toString(radix >= 2 && radix <= 36 ? radix : 10)),
      [`static toBinaryString(${primitive})`]: inRadix(2),
      [`static toOctalString(${primitive})`]: inRadix(8),
      [`static toHexString(${primitive})`]: inRadix(16),
      [`static compare(${primitive},${primitive})`]: compare,
      [`static compareUnsigned(${primitive},${primitive})`]: (one, other) => compare(unsigned(one), unsigned(other)),
    },
  };
}

/** @type {(type: "F" | "D", methods: Record<string, Body>) => import("../machine/classes.js").Written} */
function decimalBox(type, methods) {
  const primitive = spell(type);
  // Unlike ==, this order puts −0 before 0, and NaN after everything.
  /** @type {Body} */
  const order = (one, other) => compare(one, other) || compare(1 / one, 1 / other) || +Number.isNaN(one) - +Number.isNaN(other);
  return {
    methods: {
      ...boxMethods(type),
      ...methods,
      [`static isNaN(${primitive})`]: Number.isNaN,
      [`static isFinite(${primitive})`]: Number.isFinite,
      [`static isInfinite(${primitive})`]: (value) => Math.abs(value) === Infinity,
      [`static compare(${primitive},${primitive})`]: order,
      "equals(Object)": (self, other) => other?.javaClass === self.javaClass && Object.is(self.value, other.value),
    },
  };
}

/** @type {(pattern: RegExp) => Body} */
const fitting = (pattern) => (code) => code >= 0 && pattern.test(String.fromCodePoint(code));

/** @type {(change: (text: string) => string) => Body} */
const recased = (change) => (code) => {
  const [only, more] = change(String.fromCodePoint(code));
  return more ? code : only.codePointAt(0);
};

/** @type {(code: number, radix: number) => number} */
function digitOf(code, radix) {
  if (code > 127 && /[\p{N}\uff00-\uffff]/u.test(String.fromCodePoint(code))) throw lacking("the value of a digit outside ASCII");
  const value = Number.parseInt(String.fromCharCode(code), radix);
  return Number.isNaN(value) ? -1 : value;
}

/** Each of these is there for a char and for a code point. @type {Record<string, Body>} */
const OF_CHARACTERS = {
  "isDigit(TYPE)": fitting(/\p{Nd}/u),
  "isLetter(TYPE)": fitting(/\p{L}/u),
  "isLetterOrDigit(TYPE)": fitting(/[\p{L}\p{Nd}]/u),
  "isAlphabetic(TYPE)": fitting(/\p{Alphabetic}/u),
  "isUpperCase(TYPE)": fitting(/\p{Uppercase}/u),
  "isLowerCase(TYPE)": fitting(/\p{Lowercase}/u),
  "isWhitespace(TYPE)": fitting(new RegExp(`[${WHITESPACE}]`)),
  "toUpperCase(TYPE)": recased((text) => text.toUpperCase()),
  "toLowerCase(TYPE)": recased((text) => text.toLowerCase()),
  "digit(TYPE,int)": digitOf,
  "getNumericValue(TYPE)": (code) => digitOf(code, 36),
};

/** @type {(heading: string, types: string[], body: Body) => [string, Body][]} */
const overloads = (heading, types, body) => types.map((type) => [`static ${heading.replaceAll("TYPE", type)}`, body]);

/** @param {bigint} value */
function divisor(value) {
  if (value === 0n) throw exception("ArithmeticException", "/ by zero");
  return value;
}

/** @type {(name: string, type: string, calculate: (one: bigint, other: bigint) => bigint) => [string, Body]} */
function exact(name, type, calculate) {
  /** @type {Body} */
  const body = (one, other) => {
    const value = calculate(BigInt(one), BigInt(other));
    if (value !== BigInt.asIntN(type === "int" ? 32 : 64, value))
      throw exception("ArithmeticException", `${type === "int" ? "integer" : type} overflow`);
    return type === "int" ? Number(value) : value;
  };
  return [`static ${name}(${type},${type})`, body];
}

/** @type {import("./text.js").Classes} */
export const numbers = {
  "java/lang/Integer": wholeBox("I", 32, Number),
  "java/lang/Long": wholeBox("J", 64, BigInt),
  "java/lang/Short": { methods: boxMethods("S") },
  "java/lang/Byte": { methods: boxMethods("B") },
  "java/lang/Boolean": { methods: { "static toString(boolean)": (value) => literal(textOf("Z", value)) } },
  "java/lang/Character": {
    methods: {
      ...boxMethods("C"),
      "static toString(int)": (code) => string(String.fromCodePoint(code)),
      ...Object.fromEntries(
        Object.entries(OF_CHARACTERS).flatMap(([heading, body]) => overloads(heading, ["char", "int"], body)),
      ),
    },
  },
  "java/lang/Double": decimalBox("D", {
    "static parseDouble(String)": parseDecimal,
    "static doubleToRawLongBits(double)": reinterpret(Float64Array, BigInt64Array),
    "static longBitsToDouble(long)": reinterpret(BigInt64Array, Float64Array),
  }),
  "java/lang/Float": decimalBox("F", {
    "static parseFloat(String)": (text) => Math.fround(parseDecimal(text)),
    "static floatToRawIntBits(float)": reinterpret(Float32Array, Int32Array),
    "static intBitsToFloat(int)": reinterpret(Int32Array, Float32Array),
  }),
  "java/lang/Math": {
    extends: "java/lang/Object",
    methods: {
      ...Object.fromEntries([
        ..."sqrt cbrt ceil floor exp log log10 sin cos tan asin acos atan"
          .split(" ")
          .map((name) => [`static ${name}(double)`, Reflect.get(Math, name)]),
        ..."pow atan2 hypot".split(" ").map((name) => [`static ${name}(double,double)`, Reflect.get(Math, name)]),
        ...overloads("abs(TYPE)", ["float", "double"], Math.abs),
        ...overloads("signum(TYPE)", ["float", "double"], Math.sign),
        ...overloads("min(TYPE,TYPE)", ["int", "float", "double"], Math.min),
        ...overloads("max(TYPE,TYPE)", ["int", "float", "double"], Math.max),
        ...["int", "long"].flatMap((type) => [
          exact("floorMod", type, (one, other) => ((one % divisor(other)) + other) % other),
          exact("floorDiv", type, (one, other) =>
            BigInt.asIntN(type === "int" ? 32 : 64, (one - (((one % divisor(other)) + other) % other)) / other),
          ),
          exact("addExact", type, (one, other) => one + other),
          exact("subtractExact", type, (one, other) => one - other),
          exact("multiplyExact", type, (one, other) => one * other),
        ]),
      ]),
      "static abs(int)": (value) => Math.abs(value) | 0,
      "static min(long,long)": (one, other) => (compare(one, other) < 0 ? one : other),
      "static max(long,long)": (one, other) => (compare(one, other) > 0 ? one : other),
      "static toIntExact(long)": (value) => exact("", "int", (one) => one)[1](value, 0),
      "static abs(long)": (value) => wrapLong(value < 0n ? -value : value),
      "static round(double)": (value) => toLong(Math.round(value)),
      "static round(float)": (value) => toInt(Math.round(value)),
      "static random()": () => run.world.random(),
    },
  },
};
