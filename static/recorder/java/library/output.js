// The streams and writers that lead to the standard output. What a buffer holds is lost unless it is flushed, as in the JDK.
import { create, exception, notNull } from "../machine/objects.js";
import { lacking, run } from "../machine/run.js";
import { writeFormatted } from "./format.js";
import { alike } from "./lists.js";
import { chars, forEachType, textOf, textOfCodes } from "./text.js";

/** @typedef {import("../machine/classes.js").Body} Body */

const BUFFER_LENGTH = 8192;

/** Text keeps the line that wrote it while it waits in a buffer. @type {(self: any, text: string, line?: number) => any} */
function write(self, text, line = run.line) {
  if (self.isClosed && !self.isQuiet) throw exception("java/io/IOException", "Stream closed");
  if (self.isClosed || text === "") return self;
  if (self.stream) run.world.output.write(self.stream === "output" ? line : 0, text);
  else if (!self.waiting) write(self.target, text, line);
  else {
    self.waiting.push([text, line]);
    self.length += text.length;
    if (self.length > BUFFER_LENGTH) run.world.overflowed.add(passOn(self));
  }
  if (self.flushes === "always") flush(self);
  return self;
}

/** @param {any} self */
function passOn(self) {
  self.length = 0;
  for (const [text, line] of self.waiting?.splice(0) ?? []) write(self.target, text, line);
  return self;
}

/** @param {any} self */
function flush(self) {
  run.world.overflowed.delete(passOn(self));
  if (self.target) flush(self.target);
}

/** @param {any} self */
function close(self) {
  flush(self);
  for (let stream = self; stream; stream = stream.target) stream.isClosed = 1;
}

/** @type {(self: any, target: any) => any} */
const buffer = (self, target) => Object.assign(self, { target: notNull(target), waiting: [] });

/** @param {any} self */
function endLine(self) {
  if (self.flushes === "lines") flush(self);
  return self;
}

/** @type {Body} */
function printFormatted(self, format, args) {
  writeFormatted(format, args, (text) => write(self, text));
  return endLine(self);
}

/** @type {Record<string, Body>} */
const appending = {
  "append(char)": (self, code) => write(self, textOf("C", code)),
  "append(CharSequence)": (self, text) => write(self, textOf("A", text)),
};

/** @type {Record<string, Body>} */
const printing = {
  ...appending,
  ...forEachType("print(TYPE)", (toText) => (self, value) => write(self, toText(value))),
  ...forEachType("println(TYPE)", (toText) => (self, value) => endLine(write(self, `${toText(value)}\n`))),
  "println()": (self) => endLine(write(self, "\n")),
  "printf(String,Object[])": printFormatted,
  "format(String,Object[])": printFormatted,
  "printf(Locale,String,Object[])": (self, _, format, args) => printFormatted(self, format, args),
};

/** @type {Body} */
function writeByte(self, code) {
  // The JDK's System.out keeps single bytes until a line ends, and another byte may be part of a character.
  if (self.stream || code > 127) throw lacking("the writing of single bytes");
  return write(self, textOf("C", code));
}

/** @type {(methods: Record<string, Body>) => import("../machine/classes.js").Written} */
const sink = (methods) => ({
  extends: "java/lang/Object",
  implements: ["java/io/Closeable", "java/io/Flushable"],
  // A quiet one hides its errors. It flushes "always", after "lines", or only when it is asked to.
  fields: { stream: null, target: null, waiting: null, length: 0, isClosed: 0, flushes: null },
  methods: { "flush()": flush, "close()": close, ...methods },
});

/** @type {import("./text.js").Classes} */
export const output = {
  "java/io/OutputStream": sink({
    "write(int)": writeByte,
    "write(byte[])": (self, bytes) => write(self, new TextDecoder().decode(notNull(bytes))),
  }),
  "java/io/BufferedOutputStream": { extends: "java/io/OutputStream", methods: { "<init>(OutputStream)": buffer } },
  "java/io/PrintStream": {
    extends: "java/io/OutputStream",
    implements: ["java/lang/Appendable"],
    fields: { isQuiet: 1 },
    methods: {
      ...printing,
      "<init>(OutputStream)": (self, target) => Object.assign(self, { target }),
      ...alike(
        "<init>(OutputStream,boolean) <init>(OutputStream,boolean,String) <init>(OutputStream,boolean,Charset)",
        (self, target, flushes, encoding) => {
          if (encoding?.text && !/^utf-?8$/i.test(encoding.text)) throw lacking(`the encoding ${encoding.text}`);
          Object.assign(self, { target, flushes: flushes && "always" });
        },
      ),
    },
  },
  "java/io/Writer": sink({
    ...appending,
    "write(int)": appending["append(char)"],
    "write(String)": (self, text) => write(self, chars(text)),
    "write(char[])": (self, codes) => write(self, textOfCodes(codes)),
  }),
  "java/io/OutputStreamWriter": { extends: "java/io/Writer", methods: { "<init>(OutputStream)": buffer } },
  "java/io/BufferedWriter": {
    extends: "java/io/Writer",
    methods: { "<init>(Writer)": buffer, "newLine()": (self) => write(self, "\n") },
  },
  "java/io/PrintWriter": {
    extends: "java/io/Writer",
    implements: ["java/lang/Appendable"],
    fields: { isQuiet: 1 },
    methods: {
      ...printing,
      "<init>(OutputStream)": buffer,
      "<init>(OutputStream,boolean)": (self, target, flushes) =>
        Object.assign(buffer(self, target), { flushes: flushes && "lines" }),
      "<init>(Writer)": (self, target) => Object.assign(self, { target }),
      "<init>(Writer,boolean)": (self, target, flushes) => Object.assign(self, { target, flushes: flushes && "lines" }),
    },
  },
  "java/nio/charset/StandardCharsets": { extends: "java/lang/Object", statics: { UTF_8: () => create("java/lang/Object") } },
  // Numbers are written in the English way, so only the locales that do so are here.
  "java/util/Locale": {
    extends: "java/lang/Object",
    statics: Object.fromEntries(["ROOT", "US", "ENGLISH"].map((name) => [name, () => create("java/util/Locale")])),
  },
};
