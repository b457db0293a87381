// Outlines, runs and records a learner's program in C or C++. It judges nothing.
//
// Clang checks the program and gives its syntax tree (dialect.js). Hooks are written into its text (instrument.js),
// and Clang compiles that to WebAssembly (builder.js). Each run is a new instance of it (execute.js).
import { encode } from "../protocol.js";
import { USUAL } from "./dialect.js";
import { execute } from "./execute.js";
import { Program } from "./program.js";
import { Toolchain } from "./toolchain.js";

/**
 * @param {import("./toolchain.js").Language} language
 * @param {{compiler: BufferSource, resources: Uint8Array}} files Clang as WebAssembly, and a tar archive of its headers and libraries
 * @param {Record<string, string>} headers the text of each header in this folder, by its name
 * @returns {Promise<(request: string) => Promise<Uint8Array>>}
 */
export async function clangRecorder(language, { compiler, resources }, headers) {
  const toolchain = new Toolchain(language, await WebAssembly.compile(compiler), resources, headers);
  await toolchain.start(USUAL[language]);
  /** @type {Program | undefined} */
  let program;

  /** @param {import("../protocol.js").Request} asked */
  async function answer(asked) {
    if ("outline" in asked) {
      program = await Program.check(toolchain, asked.outline);
      return { response: program.outline() };
    }
    if ("prepare" in asked) {
      if (program?.source.written !== asked.prepare.source) program = await Program.check(toolchain, asked.prepare.source);
      program.prepare(asked.prepare.variants);
      return { response: {} };
    }
    const built = await /** @type {Program} */ (program).built(asked.run.variant, asked.run.limits.events > 0);
    if ("kind" in built) return { response: { end: built } };
    const result = await execute(asked.run, built, language);
    // The library's generators draw their numbers inside the program, where we cannot see it.
    result.response.drew ||= /\b(mt19937|\w*random_engine|random_shuffle)\b/.test(program?.source.code ?? "");
    return result;
  }
  return async (request) => encode(await answer(JSON.parse(request)));
}
