// String, StringBuilder and StringBuffer. Each keeps its characters in a JavaScript string.
import { library } from "../machine/classes.js";
import { arrayOf, badIndex, call, callStatic, exception, itemsOf, literal, notNull, string } from "../machine/objects.js";
import { lacking, run } from "../machine/run.js";
import { formatted } from "./format.js";
import { chars, forEachType, textOf, textOfCodes } from "./text.js";

/** @typedef {import("../machine/classes.js").Body} Body */

const BAD_INDEX = "StringIndexOutOfBoundsException";
export const WHITESPACE = "\\t-\\r\\x1c-\\x20\\u1680\\u2000-\\u2006\\u2008-\\u200a\\u2028\\u2029\\u205f\\u3000";

/** @param {string} text */
function codesOf(text) {
  const codes = new Uint16Array(text.length);
  for (let i = 0; i < text.length; i++) codes[i] = text.charCodeAt(i);
  return codes;
}

/** @type {(codes: Uint16Array, start: number, count: number) => string} */
function partOf(codes, start, count) {
  const { length } = notNull(codes);
  if (start < 0 || count < 0 || start + count > length)
    throw exception(BAD_INDEX, `Range [${start}, ${start} + ${count}) out of bounds for length ${length}`);
  return textOfCodes(codes.subarray(start, start + count));
}

/** @type {(text: string, start: number, end?: number) => string} */
function slice(text, start, end = text.length) {
  if (start < 0 || start > end || end > text.length)
    throw exception(BAD_INDEX, `Range [${start}, ${end}) out of bounds for length ${text.length}`);
  return text.slice(start, end);
}

/** A method of String that changes nothing returns the same object, which == can see. @type {(self: any, text: string) => any} */
const changed = (self, text) => (text === self.text ? self : text === "" ? literal("") : string(text));

/** @type {(one: string, other: string) => number} */
function compareTexts(one, other) {
  for (let i = 0; i < one.length && i < other.length; i++)
    if (one[i] !== other[i]) return one.charCodeAt(i) - other.charCodeAt(i);
  return one.length - other.length;
}

/** @type {(text: string, count: number) => string} */
function repeat(text, count) {
  if (count < 0) throw exception("IllegalArgumentException", `count is negative: ${count}`);
  run.limits.allocate(text.length * count);
  return text.repeat(count);
}

/**
 * Returns a regular expression of Java's as one of JavaScript's, if it has only what means the same in both.
 * @type {(pattern: any, around?: string) => RegExp}
 */
function regexOf(pattern, around = "%") {
  const text = chars(pattern);
  /** @type {Record<string, string>} */
  const own = { "\\s": " \\t-\\r", "\\d": "\\d", "\\w": "\\w" };
  const simple =
    /^(?:\\[^A-Za-z\d]|\\[dDwWsStnr]|\[\^?(?:\\[^A-Za-z\d]|\\[dwstnr]|[^\\[\]&])+\]|\((?:\?(?:[:=!]|<[=!]))?(?!\?)|[^\\[(])*$/;
  const source = text.replace(/\[(?:\\.|[^\]])*\]|\\.|\$/g, (part) => {
    if (part[0] === "[") return part.replace(/\\./g, (item) => own[item] ?? item);
    return { "\\s": `[${own["\\s"]}]`, "\\S": `[^${own["\\s"]}]`, $: "(?=\\n?$)" }[part] ?? part;
  });
  try {
    if (simple.test(text))
      return new RegExp(
        around.replace("%", () => source),
        "g",
      );
  } catch {
    // JavaScript refuses it. Java may or may not, so we cannot tell what it would do.
  }
  throw lacking(`the regular expression ${text}`);
}

/** @type {(self: any, pattern: any, limit?: number) => any} */
function split(self, pattern, limit = 0) {
  const { text } = self;
  const parts = [];
  let start = 0;
  for (const { index, 0: match } of text.matchAll(regexOf(pattern))) {
    if (parts.length === limit - 1) break;
    if (index + match.length > 0) parts.push(text.slice(start, index));
    start = index + match.length;
  }
  parts.push(text.slice(start));
  while (limit === 0 && start > 0 && parts.at(-1) === "") parts.pop();
  return arrayOf(library.need("[Ljava/lang/String;"), start > 0 ? parts.map(string) : [self]);
}

/** @type {(self: any, regex: RegExp, replacement: any) => any} */
function replaceMatches(self, regex, replacement) {
  const fill = (/** @type {any[]} */ ...groups) =>
    chars(replacement).replace(/\\(.)|\$(\d)|[\\$]/gs, (_, plain, number) => {
      if (plain === undefined && !(Number(number) < groups.length - 2)) throw lacking(`the replacement ${chars(replacement)}`);
      return plain ?? groups[number] ?? "";
    });
  return changed(self, self.text.replace(regex, fill));
}

/** @type {(separator: any, items: any[]) => any} */
const join = (separator, items) => string(items.map((item) => textOf("A", item)).join(chars(separator)));

/** What a String and a builder have in common. @type {Record<string, Body>} */
const reading = {
  "length()": ({ text }) => text.length,
  "isEmpty()": ({ text }) => text === "",
  "charAt(int)"({ text }, index) {
    if (index < 0 || index >= text.length) throw badIndex(index, text.length, BAD_INDEX);
    return text.charCodeAt(index);
  },
  "indexOf(String)": ({ text }, part) => text.indexOf(chars(part)),
  "indexOf(String,int)": ({ text }, part, from) => text.indexOf(chars(part), from),
  "lastIndexOf(String)": ({ text }, part) => text.lastIndexOf(chars(part)),
  "subSequence(int,int)": ({ text }, start, end) => string(slice(text, start, end)),
  "compareTo(Object)": ({ text }, other) => compareTexts(text, chars(other)),
  "chars()": ({ text }) => callStatic("java/util/Arrays", "stream(int[])", Int32Array.from(codesOf(text))),
};

/** @type {(self: any, text: string) => any} */
function set(self, text) {
  self.text = text;
  return self;
}

/** @type {(pattern: string) => Body} */
const without = (pattern) => (self) => changed(self, self.text.replace(new RegExp(pattern, "g"), ""));

/** @type {import("../machine/classes.js").Written} */
const stringClass = {
  extends: "java/lang/Object",
  implements: ["java/lang/CharSequence", "java/lang/Comparable", "java/io/Serializable"],
  fields: { text: null },
  methods: {
    ...reading,
    "<init>()": (self) => set(self, ""),
    ...Object.fromEntries(
      ["String", "StringBuilder", "StringBuffer"].map((type) => [`<init>(${type})`, (self, other) => set(self, chars(other))]),
    ),
    "<init>(char[])": (self, codes) => set(self, textOfCodes(codes)),
    "<init>(char[],int,int)": (self, codes, start, count) => set(self, partOf(codes, start, count)),
    ...forEachType("static valueOf(TYPE)", (toText) => (value) => string(toText(value))),
    "static valueOf(boolean)": (value) => literal(textOf("Z", value)),
    "static valueOf(Object)": (value) => (value === null ? literal("null") : call(value, "toString()")),
    "static valueOf(char[],int,int)": (codes, start, count) => string(partOf(codes, start, count)),
    "static copyValueOf(char[])": (codes) => string(textOfCodes(codes)),
    "static join(CharSequence,CharSequence[])": (separator, items) => join(separator, notNull(items)),
    "static join(CharSequence,Iterable)": (separator, items) => join(separator, itemsOf(items)),
    "static format(String,Object[])": (format, args) => string(formatted(format, args)),
    "static format(Locale,String,Object[])": (_, format, args) => string(formatted(format, args)),
    "formatted(Object[])": (self, args) => string(formatted(self, args)),

    "toString()": (self) => self,
    "intern()": ({ text }) => literal(text),
    "toCharArray()": ({ text }) => codesOf(text),
    "getBytes()": ({ text }) => Int8Array.from(new TextEncoder().encode(text)),
    "hashCode()"({ text }) {
      let hash = 0;
      for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
      return hash;
    },
    "equals(Object)": (self, other) => other?.javaClass === self.javaClass && other.text === self.text,
    "equalsIgnoreCase(String)": ({ text }, other) => text.toLowerCase() === other?.text.toLowerCase(),
    "contentEquals(CharSequence)": ({ text }, other) => text === chars(other),
    "compareTo(String)": reading["compareTo(Object)"],
    "compareToIgnoreCase(String)": ({ text }, other) => compareTexts(text.toLowerCase(), chars(other).toLowerCase()),
    "contains(CharSequence)": ({ text }, part) => text.includes(chars(part)),
    "startsWith(String)": ({ text }, part) => text.startsWith(chars(part)),
    "endsWith(String)": ({ text }, part) => text.endsWith(chars(part)),
    "indexOf(int)": ({ text }, code) => (code < 0 ? -1 : text.indexOf(String.fromCodePoint(code))),
    "indexOf(int,int)": ({ text }, code, from) => (code < 0 ? -1 : text.indexOf(String.fromCodePoint(code), from)),
    "lastIndexOf(int)": ({ text }, code) => (code < 0 ? -1 : text.lastIndexOf(String.fromCodePoint(code))),
    "isBlank()": ({ text }) => new RegExp(`^[${WHITESPACE}]*$`).test(text),
    "matches(String)": ({ text }, pattern) => regexOf(pattern, "^(?:%)$").test(text),

    "substring(int)": (self, start) => changed(self, slice(self.text, start)),
    "substring(int,int)": (self, start, end) => changed(self, slice(self.text, start, end)),
    "concat(String)": (self, other) => changed(self, self.text + chars(other)),
    "repeat(int)": (self, count) => changed(self, repeat(self.text, count)),
    "toLowerCase()": (self) => changed(self, self.text.toLowerCase()),
    "toUpperCase()": (self) => changed(self, self.text.toUpperCase()),
    "trim()": without("^[\\0- ]+|[\\0- ]+$"),
    "strip()": without(`^[${WHITESPACE}]+|[${WHITESPACE}]+$`),
    "stripLeading()": without(`^[${WHITESPACE}]+`),
    "stripTrailing()": without(`[${WHITESPACE}]+$`),
    "replace(char,char)": (self, old, now) =>
      changed(
        self,
        self.text.replaceAll(textOf("C", old), () => textOf("C", now)),
      ),
    "replace(CharSequence,CharSequence)": (self, old, now) =>
      changed(
        self,
        self.text.replaceAll(chars(old), () => chars(now)),
      ),
    "replaceAll(String,String)": (self, pattern, now) => replaceMatches(self, regexOf(pattern), now),
    "replaceFirst(String,String)": (self, pattern, now) => replaceMatches(self, new RegExp(regexOf(pattern).source), now),
    "split(String)": split,
    "split(String,int)": split,
  },
};

/** @type {(self: any, start: number, end: number, text: string) => any} */
function splice(self, start, end, text) {
  const last = Math.min(end, self.text.length);
  slice(self.text, start, last);
  return set(self, self.text.slice(0, start) + text + self.text.slice(last));
}

/** @type {(self: any, index: number, text: string) => any} */
function replaceChar(self, index, text) {
  reading["charAt(int)"](self, index);
  return splice(self, index, index + 1, text);
}

/** @type {import("../machine/classes.js").Written} */
const builder = {
  extends: "java/lang/Object",
  implements: ["java/lang/CharSequence", "java/lang/Appendable", "java/lang/Comparable", "java/io/Serializable"],
  fields: { text: null },
  methods: {
    ...reading,
    "<init>()": (self) => set(self, ""),
    "<init>(int)"(self, capacity) {
      if (capacity < 0) throw exception("NegativeArraySizeException", String(capacity));
      set(self, "");
    },
    "<init>(String)": (self, other) => set(self, chars(other)),
    "<init>(CharSequence)": (self, other) => set(self, chars(other)),
    "toString()": ({ text }) => string(text),
    "compareTo(StringBuilder)": reading["compareTo(Object)"],
    "substring(int)": ({ text }, start) => string(slice(text, start)),
    "substring(int,int)": reading["subSequence(int,int)"],
    ...forEachType("append(TYPE)", (toText) => (self, value) => set(self, self.text + toText(value))),
    ...forEachType("insert(int,TYPE)", (toText) => (self, at, value) => {
      slice(self.text, at);
      return splice(self, at, at, toText(value));
    }),
    "append(char[],int,int)": (self, codes, start, count) => set(self, self.text + partOf(codes, start, count)),
    "append(CharSequence,int,int)": (self, other, start, end) => set(self, self.text + slice(textOf("A", other), start, end)),
    "repeat(CharSequence,int)": (self, other, count) => set(self, self.text + repeat(textOf("A", other), count)),
    "repeat(int,int)": (self, code, count) => set(self, self.text + repeat(String.fromCodePoint(code), count)),
    "setCharAt(int,char)": (self, index, code) => replaceChar(self, index, textOf("C", code)),
    "deleteCharAt(int)": (self, index) => replaceChar(self, index, ""),
    "delete(int,int)": (self, start, end) => splice(self, start, end, ""),
    "replace(int,int,String)": (self, start, end, other) => splice(self, start, end, chars(other)),
    "reverse()": (self) => set(self, [...self.text].reverse().join("")),
    "ensureCapacity(int)"() {},
    "setLength(int)"(self, length) {
      if (length < 0) throw exception(BAD_INDEX, `String index out of range: ${length}`);
      set(self, self.text.slice(0, length).padEnd(length, "\0"));
    },
  },
};

/** @type {import("./text.js").Classes} */
export const strings = { "java/lang/String": stringClass, "java/lang/StringBuilder": builder, "java/lang/StringBuffer": builder };
