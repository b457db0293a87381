// Outlines, runs and records a learner's program in Java. It judges nothing.
//
// The real javac compiles the program as it was written (compiler/). Each method's bytecode becomes JavaScript when it is
// first called (machine/), and so does that of the class library, unless library/ has the method. For the one run that is
// recorded, hooks are written into the text and that is compiled too (recording/).
import { edited, encode } from "../protocol.js";
import { readArchive } from "./compiler/archive.js";
import { Javac } from "./compiler/javac.js";
import { mendStubs, readDeclarations } from "./compiler/stubs.js";
import { startParser } from "./compiler/syntax.js";
import { execute } from "./execute.js";
import { chooseClasses, installLibrary } from "./library/library.js";
import { outline } from "./outline.js";
import { build, withHooks } from "./program.js";

/**
 * @param {{compiler: BufferSource, stubs: Uint8Array, library: Uint8Array, parser: Uint8Array, grammar: Uint8Array}} files
 *   javac, archives of the classes to compile against and to run, and tree-sitter with its grammar of Java
 * @param {Record<string, string>} texts the .txt files in this folder, by their names
 * @returns {Promise<(request: string) => Promise<Uint8Array>>}
 */
export async function javaRecorder(files, texts) {
  const declarations = readDeclarations(texts["declarations.txt"]);
  const javac = new Javac(await WebAssembly.compile(files.compiler), mendStubs(files.stubs, declarations));
  installLibrary(chooseClasses(readArchive(files.library), texts["classes.txt"]));
  await startParser(files.parser, files.grammar);
  // The first compile is slow, so it is made before anyone waits for one.
  await javac.compile({
    "Main.java": "class Main { public static void main(String[] words) { System.out.println(words.length + 1); } }",
  });

  /** @type {import("../protocol.js").Prepared} */
  let prepared = { source: "", variants: [] };
  /** What has become of each text of the latest program. @type {Map<string, Awaited<ReturnType<typeof build>>>} */
  const compiled = new Map();

  /** @param {string} text */
  async function built(text) {
    const result = compiled.get(text) ?? (await build(javac, declarations, text));
    compiled.set(text, result);
    return result;
  }

  /** @param {import("../protocol.js").Request} asked */
  async function answer(asked) {
    if ("prepare" in asked) {
      prepared = asked.prepare;
      return { response: {} };
    }
    if ("outline" in asked) compiled.clear();
    const program = await built(
      "outline" in asked ? asked.outline : edited(prepared.source, prepared.variants[asked.run.variant]),
    );
    if ("kind" in program) return { response: { end: program } };
    if ("outline" in asked) return { response: { outline: outline(program.source) } };
    return execute(asked.run, asked.run.limits.events > 0 ? await withHooks(javac, program) : program);
  }
  return async (request) => encode(await answer(JSON.parse(request)));
}
