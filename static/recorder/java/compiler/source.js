// Turns a program as it was written into a file that our javac takes. Every line keeps its number.
import MagicString from "magic-string";
import { positionIn } from "../../protocol.js";
import { respell } from "./literals.js";
import { all, descendants, has, isClass, nameOf, parse, part } from "./syntax.js";

/** LeetCode imports these for its class Solution. */
const IMPLIED = ["java.util", "java.util.function", "java.util.stream", "java.io", "java.math"]
  .map((name) => `import ${name}.*;`)
  .join("");
const ANNOTATION = /^((marker_)?annotation|annotation_type_declaration)$/;

export class Source {
  /** What is written in another way, in the order of the text. @type {{start: number, end: number, text: string}[]} */
  #edits = [];

  /** @param {string} written */
  constructor(written) {
    this.written = written;
    this.tree = parse(written);
    const classes = this.tree.parts.filter(isClass);
    this.isForJudge = classes.some((node) => nameOf(node) === "Solution");
    /** Any name will do, unless a class is public. */
    this.path = `${nameOf(classes.find((node) => has(node, "public"))) || "Main"}.java`;
    this.imports = all(this.tree, "import_declaration").map(({ text }) => text.replace(/^import\s+(static\s)?|[\s;]/g, ""));

    const afterPackage = part(this.tree, "package_declaration")?.end ?? 0;
    if (this.isForJudge) this.#edits.push({ start: afterPackage, end: afterPackage, text: IMPLIED });
    const nodes = descendants(this.tree, ({ parent }) => !ANNOTATION.test(parent?.kind ?? ""));
    for (const node of nodes) {
      // An annotation crashes this javac. None changes what a program does, so each becomes spaces.
      const text = ANNOTATION.test(node.kind)
        ? node.text.replace(/./g, " ")
        : /^(string|character)_literal$/.test(node.kind) && respell(node.text);
      if (text && text !== node.text) this.#edits.push({ start: node.start, end: node.end, text });
    }
    /** This javac takes the constant −0.0 for 0.0. */
    this.negativeZero = nodes.find(({ kind, text }) => kind === "unary_expression" && /^-\s*(0*\.0*[fd]?|0+[fd])$/i.test(text));
  }

  /** Returns the text to compile, into which hooks can still be written at the places of the written text. */
  text() {
    const text = new MagicString(this.written);
    for (const edit of this.#edits) {
      if (edit.start === edit.end) text.appendLeft(edit.start, edit.text);
      else text.update(edit.start, edit.end, edit.text);
    }
    return text;
  }

  /** @param {number} offset in the text to compile */
  writtenOffset(offset) {
    for (const { start, end, text } of this.#edits)
      if (offset >= start) offset = Math.max(offset - text.length + end - start, start);
    return offset;
  }

  /** @param {number} offset in the written text */
  position(offset) {
    return positionIn(this.written, offset);
  }
}
