// System.in, and the readers and scanners on it. Each takes a whole line at a time from the one below it, as at a terminal.
import { Ending } from "../../protocol.js";
import { exception, notNull, string } from "../machine/objects.js";
import { run } from "../machine/run.js";
import { parseDecimal, parseWhole } from "./numbers.js";
import { WHITESPACE } from "./strings.js";
import { chars } from "./text.js";

/** @typedef {import("../machine/classes.js").Body} Body */

/** Adds more to a reader's unread text, and reports whether there was any. @type {(self: any) => boolean} */
function fill(self) {
  const { source } = self;
  if (self.isClosed)
    throw self.isScanner
      ? exception("IllegalStateException", "Scanner closed")
      : exception("java/io/IOException", "Stream closed");
  // A Scanner takes a stream that has been closed for one that has ended.
  if (self.isScanner && source?.isClosed) return false;
  if (source && (source.isClosed || !source.unread)) fill(source);
  const more = source ? source.unread : self.isText ? "" : run.world.readLine();
  if (source) source.unread = null;
  self.unread = (self.unread ?? "") + (more ?? "");
  return Boolean(more);
}

/** Returns the first match in what is unread, reading more while there is none. @type {(self: any, pattern: RegExp) => RegExpExecArray | null} */
function look(self, pattern) {
  for (;;) {
    const match = self.isClosed ? null : pattern.exec(self.unread ?? "");
    if (match || !fill(self)) return match;
  }
}

/** @type {(self: any, match: RegExpExecArray) => string} */
function take(self, match) {
  self.unread = self.unread.slice(match[0].length);
  return match[1];
}

const [CHARACTER, LINE] = [/^(.)/s, /^(?=.)([^\r\n]*)(?:\r?\n|\r|$)/s];
const TOKEN = new RegExp(`^[${WHITESPACE}]*([^${WHITESPACE}]+)`);

/** @type {Body} */
function readCharacter(self) {
  const match = look(self, CHARACTER);
  return match ? take(self, match).charCodeAt(0) : -1;
}

/** A person would have typed something, so to run out of the standard input is no exception. @type {(self: any, pattern: RegExp, message: string | null) => RegExpExecArray} */
function expect(self, pattern, message) {
  const match = look(self, pattern);
  if (match) return match;
  throw run.world.hasEndedInput ? new Ending({ kind: "input" }) : exception("java/util/NoSuchElementException", message);
}

/** @type {(kind: string, form: RegExp, parse: (token: any) => unknown) => Record<string, Body>} */
function scanning(kind, form, parse) {
  /** @type {(token: string) => {value?: unknown, message?: string | null}} */
  function convert(token) {
    try {
      return form.test(token) ? { value: parse(string(token.replaceAll(kind ? "," : "", ""))) } : { message: null };
    } catch (thrown) {
      return { message: /** @type {any} */ (thrown).message.text };
    }
  }
  return {
    [`hasNext${kind}()`]: (self) => "value" in convert(look(self, TOKEN)?.[1] ?? ""),
    [`next${kind}()`](self) {
      const match = expect(self, TOKEN, null);
      const { value, message } = convert(match[1]);
      if (value === undefined) {
        // The token stays, and the space before it does not.
        self.unread = self.unread.slice(match[0].length - match[1].length);
        throw exception("java/util/InputMismatchException", message);
      }
      take(self, match);
      return value;
    },
  };
}

const WHOLE = /^[-+]?(\d+|[1-9]\d{0,2}(,\d{3})+)$/;
const DECIMAL = /^[-+]?(NaN|Infinity|((\d+|[1-9]\d{0,2}(,\d{3})+)\.?\d*|\.\d+)([eE][-+]?\d+)?)$/;

/** To close a Scanner closes System.in too, for every other reader. @type {Body} */
function close(self) {
  for (let reader = self; reader; reader = reader.source) reader.isClosed = 1;
  // What follows is the program's own doing, and not for lack of input.
  run.world.hasEndedInput = false;
}

/** @type {Body} */
const readFrom = (self, source) => Object.assign(self, { source: notNull(source) });
/** @type {Body} */
const readText = (self, text) => Object.assign(self, { unread: chars(text), isText: 1 });

/** @type {(interfaces: string[], methods: Record<string, Body>) => import("../machine/classes.js").Written} */
const reader = (interfaces, methods) => ({
  extends: "java/lang/Object",
  implements: ["java/io/Closeable", ...interfaces],
  fields: { source: null, unread: null, isText: 0, isClosed: 0, isScanner: Number(interfaces.includes("java/util/Iterator")) },
  methods: { "close()": close, ...methods },
});

/** @type {import("./text.js").Classes} */
export const input = {
  "java/io/InputStream": reader([], { "read()": readCharacter }),
  "java/io/BufferedInputStream": { extends: "java/io/InputStream", methods: { "<init>(InputStream)": readFrom } },
  "java/io/Reader": reader(["java/lang/Readable"], { "read()": readCharacter }),
  "java/io/StringReader": { extends: "java/io/Reader", methods: { "<init>(String)": readText } },
  "java/io/InputStreamReader": { extends: "java/io/Reader", methods: { "<init>(InputStream)": readFrom } },
  "java/io/BufferedReader": {
    extends: "java/io/Reader",
    methods: {
      "<init>(Reader)": readFrom,
      "<init>(Reader,int)": readFrom,
      "readLine()"(self) {
        const match = look(self, LINE);
        return match && string(take(self, match));
      },
    },
  },
  "java/util/Scanner": reader(["java/util/Iterator"], {
    "<init>(InputStream)": readFrom,
    "<init>(InputStream,String)": readFrom,
    "<init>(Readable)": readFrom,
    "<init>(String)": readText,
    "hasNextLine()": (self) => look(self, LINE) !== null,
    "nextLine()": (self) => string(take(self, expect(self, LINE, "No line found"))),
    ...scanning("", /./, (token) => token),
    ...scanning("Int", WHOLE, (token) => Number(parseWhole(token, 10, 32))),
    ...scanning("Long", WHOLE, (token) => parseWhole(token, 10, 64)),
    ...scanning("Double", DECIMAL, parseDecimal),
    ...scanning("Boolean", /^(true|false)$/i, ({ text }) => /^t/i.test(text)),
  }),
};
