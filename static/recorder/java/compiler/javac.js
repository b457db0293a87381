// Runs OpenJDK's javac, which TeaVM has compiled to WebAssembly.
import { startJavac } from "./bridge.js";

/** @typedef {{message: string, position: number}} CompileError */

export class Javac {
  #module;
  #stubs;
  /** @type {any} */
  #compiler;
  /** @type {CompileError[]} */
  #errors = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {Uint8Array} stubs an archive of the classes to compile against
   */
  constructor(module, stubs) {
    this.#module = module;
    this.#stubs = new Int8Array(stubs.buffer);
  }

  async #start() {
    const compiler = (await startJavac(this.#module))();
    compiler.setSdk(this.#stubs);
    compiler.onDiagnostic((/** @type {any} */ { severity, message, position }) => {
      if (severity === "error") this.#errors.push({ message, position });
    });
    return compiler;
  }

  /**
   * Returns the errors, and if there are none the class files by their classes' names. It throws if javac crashes.
   * @param {Record<string, string>} sources by their files' names
   */
  async compile(sources) {
    // A compiler that has crashed spoils what it compiles next, so it is kept only once it has finished.
    const compiler = this.#compiler ?? (await this.#start());
    [this.#compiler, this.#errors] = [undefined, []];
    compiler.clearSourceFiles();
    compiler.clearOutputFiles();
    for (const [name, text] of Object.entries(sources)) compiler.addSourceFile(name, text);
    const names = compiler.compile() ? /** @type {string[]} */ (compiler.listOutputFiles()) : [];
    const classes = new Map(names.map((name) => [name.replace(/\.class$/, ""), new Uint8Array(compiler.getOutputFile(name))]));
    this.#compiler = compiler;
    return { classes, errors: this.#errors };
  }
}
