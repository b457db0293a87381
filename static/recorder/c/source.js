// Turns a program as it was written into a text that means the same to our compiler.
import { positionIn } from "../protocol.js";

// These are comments, raw strings, strings, characters, and numbers with ' between their digits.
const NOT_CODE =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?\*\/|\bR"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|\b\d[\w']*|'(?:\\.|[^'\\\n])*'/g;
const ZEROED_ARRAY =
  /(?<=[\w,]\s*)(?<!\b(?:new|else|do)\s[\w\s]*)\b(\w+)\s*((?:\[[^\]]+\]\s*)+)(=?\s*\{[\s{]*(?:0|false)?[\s}]*\})(?=\s*[;,])/g;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"].*/gm;

/** @param {string} text */
const blank = (text) => text.replace(/[^\n]/g, " ");

export class Source {
  /** Where text was added: its place in the written text, and the text. @type {[number, string][]} */
  #added = [];
  /** @type {{name: string, line: number}[]} */
  includes = [];

  /**
   * @param {string} written
   * @param {import("./toolchain.js").Language} language
   * @param {boolean} widens whether to make long as wide as it is on a judge, where it has 64 bits and not our 32
   */
  constructor(written, language, widens) {
    this.written = written;
    let kept = written.replace(NOT_CODE, (part) => (part[0] === "/" ? blank(part) : part));
    // The headers are compiled apart from the program.
    kept = kept.replace(INCLUDE, (directive, name, offset) => {
      this.includes.push({ name: name.trim().replace("\\", "/").toLowerCase(), line: this.position(offset).line });
      return blank(directive);
    });
    // GCC lets an array of variable length start as {0}. Clang does not, so it is cleared by one more declarator.
    kept = kept.replace(ZEROED_ARRAY, (whole, name, lengths, start, offset) => {
      const isConstant = (/** @type {string} */ word) => new RegExp(`(define\\s+|const.*\\b)${word}\\b[\\s=(]*\\d`).test(kept);
      if (language === "c" || (lengths.match(/\b[a-z_]\w*/gi) ?? []).every(isConstant)) return whole;
      this.#added.push([
        offset + whole.length,
        `, *__nq_${name} = (decltype(__nq_${name}))__builtin_memset(${name}, 0, sizeof ${name})`,
      ]);
      return whole.slice(0, -start.length) + blank(start);
    });
    /** The written text with only its code: no comment, #include, or inside of a string. */
    this.code = kept.replace(NOT_CODE, (part) => (/^\d/.test(part) ? part : `"${blank(part.slice(2))}"`));

    if (language === "cpp") this.#add(this.code, /(?=\bmain\s*\([^()]*\)\s*\{)/g, (at) => (this.#hasType(at) ? "" : "int "));
    if (widens) {
      this.#add(this.code, /(?<!\blong\s+)\blong\b(?!\s+(long|double)\b)/g, () => " long");
      this.#add(this.code, /(?<![\w.])(0x[\da-f]+|\d+)u?l(?=u?\b)/gi, (at) => written[at - 1]);
      this.#add(this.code, /\b(__builtin_(ctz|clz|ffs|popcount)l\b|(str|a|s)tol\b|to_ul(?=ong\b)|l(?=abs\s*\())/g, () => "l");
      this.#add(this.code, /\bU?L(?=ONG_M(AX|IN)\b)/g, () => "L");
      this.#add(kept, /%[-+#\d.*]*l(?=[diuxXo])/g, (at) => (this.code[at - 1] === " " ? "l" : ""));
    }
    this.#added.sort((a, b) => a[0] - b[0]);
    /** The text to compile. Its lines have the numbers of the written ones. */
    this.text = this.#added.reduceRight((text, [at, added]) => text.slice(0, at) + added + text.slice(at), kept);
  }

  /** @type {(text: string, pattern: RegExp, added: (at: number) => string) => void} */
  #add(text, pattern, added) {
    for (const { index, 0: match } of text.matchAll(pattern))
      this.#added.push([index + match.length, added(index + match.length)]);
  }

  /** @param {number} at where a function's name starts */
  #hasType(at) {
    return /\w$/.test(
      this.code
        .slice(0, at)
        .replace(/^[ \t]*#.*/gm, "")
        .trimEnd(),
    );
  }

  /** @param {number} offset in the text to compile */
  writtenOffset(offset) {
    for (const [at, added] of this.#added) if (offset > at) offset = Math.max(offset - added.length, at);
    return offset;
  }

  /** @param {number} offset in the written text */
  position(offset) {
    return positionIn(this.written, offset);
  }

  /** Returns the macros that the program defines, and for each whether it takes arguments. */
  macros() {
    return new Map(
      [...this.code.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)(\(?)/gm)].map(([, name, open]) => [name, open !== ""]),
    );
  }
}

/**
 * Reports whether each bracket of a text is closed. The compiler cannot carry on after one that is not.
 * @param {string} text
 */
export function isBalanced(text) {
  const open = [];
  for (const [bracket] of text.replace(NOT_CODE, "").matchAll(/[()[\]{}"']/g)) {
    if ("([{".includes(bracket)) open.push(bracket);
    else if (!["()", "[]", "{}"].includes(open.pop() + bracket)) return false;
  }
  return open.length === 0;
}
