// Runs Clang and its linker, which are one WebAssembly program, on files in memory.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

/**
 * @typedef {"c" | "cpp"} Language
 * @typedef {{isError: boolean, message: string, flag: string, line: number, column: number}} Diagnostic
 *   Its line is 0 if it is about no line of the program. Its column counts bytes from 0.
 */

export const STACK_BYTES = 8 << 20;

const COMMON = `clang -cc1 -triple wasm32-unknown-wasip1 -resource-dir /usr -fgnuc-version=4.2.1 -fvisibility=hidden
  -disable-free -disable-llvm-verifier -discard-value-names -mconstructor-aliases -fno-validate-pch -fno-caret-diagnostics
  -fsanitize=shift-exponent,signed-integer-overflow,integer-divide-by-zero,vla-bound
  -fsanitize-recover=shift-exponent,signed-integer-overflow,integer-divide-by-zero,vla-bound`;
const FOLDERS = "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1 -internal-isystem /ours";

// Clang makes errors of some things that GCC, which most courses and judges use, lets pass.
const FLAGS = {
  c: `${COMMON} -x c -std=gnu17 ${FOLDERS} -Wno-error=implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
    -Wno-return-mismatch -Wno-incompatible-function-pointer-types`,
  cpp: `${COMMON} -x c++ -std=gnu++23 -internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1
    ${FOLDERS} -Wno-c++11-narrowing -Wno-reserved-user-defined-literal -fno-strict-return -fc++-static-destructors=none`,
};

// The stack comes first in memory, so that overflowing it traps and overwrites nothing.
const LINK = `wasm-ld --entry _initialize --allow-undefined --strip-all --stack-first -z stack-size=${STACK_BYTES}
  --export=__stack_pointer --export=__heap_base --export=__nq_writable -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-reactor.o library.o program.o
  -lc-printscan-long-double -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a -o program.wasm`;

export class Toolchain {
  #root = new PreopenDirectory("/", new Map());
  #module;
  /** The headers that usual.pch holds. @type {string[]} */
  #usual = [];
  /** The headers that other.pch holds. */
  #precompiled = "";
  /** The headers that stop with an error here, such as setjmp.h. They count as absent. @type {Set<string>} */
  #unusable = new Set();

  /**
   * @param {Language} language
   * @param {WebAssembly.Module} module
   * @param {Uint8Array} resources a tar archive of the headers and libraries
   * @param {Record<string, string>} ours our own headers, by name
   */
  constructor(language, module, resources, ours) {
    this.language = language;
    this.#module = module;
    for (const [path, data] of untar(resources)) {
      // The library gives the largest size_t the type unsigned, which would keep it at 32 bits.
      const mend = () => new TextDecoder().decode(data).replace(/(SIZE_MAX|UINTPTR_MAX)\s+UINT32_MAX/g, "$1 __$1__");
      this.#write(`usr/${path}`, path.endsWith("bits/stdint.h") ? mend() : data);
    }
    for (const [name, text] of Object.entries(ours)) this.#write(`ours/${name}`, text);
  }

  /**
   * Does the work that all programs share. Reading the headers is most of the time of a compile.
   * @param {string[]} usual the headers that most programs get
   */
  async start(usual) {
    this.#write("library.o", (await this.#run(`${FLAGS.c} -std=gnu23 -fno-builtin -emit-obj ours/library.h -o -`)).output);
    await this.#precompile("usual", ["hooks.h", ...usual], "");
    this.#usual = usual;
  }

  /** @param {string} header */
  has(header) {
    const folders = [
      "ours",
      "usr/include",
      "usr/include/wasm32-wasip1",
      ...(this.language === "c" ? [] : ["usr/include/c++/v1"]),
    ];
    return (
      !this.#unusable.has(header) &&
      folders.some((folder) => this.#root.path_lookup(`${folder}/${header}`, 0).inode_obj instanceof File)
    );
  }

  /**
   * Checks a text, and gives its syntax tree as JSON if that is wanted. The tree has nothing from the headers.
   * @param {string} text
   * @param {string[]} headers
   * @param {boolean} wantsTree
   */
  async check(text, headers, wantsTree) {
    const { output, messages } = await this.#compile(text, headers, wantsTree ? "-ast-dump=json" : "-fsyntax-only");
    return { json: new TextDecoder().decode(output), diagnostics: parseDiagnostics(messages) };
  }

  /**
   * Compiles and links a text that has been checked. If that fails all the same, it returns the messages.
   * @param {string} text
   * @param {string[]} headers
   */
  async build(text, headers) {
    const compiled = await this.#compile(text, headers, "-emit-obj -w -fno-access-control -o -");
    if (compiled.status !== 0) return compiled.messages;
    this.#write("program.o", compiled.output);
    this.#root.dir.contents.delete("program.wasm");
    const linked = await this.#run(this.language === "c" ? LINK : `${LINK} -lc++ -lc++abi`);
    const file = this.#root.dir.contents.get("program.wasm");
    return linked.status === 0 && file instanceof File ? WebAssembly.compile(new Uint8Array(file.data)) : linked.messages;
  }

  /** @type {(text: string, headers: string[], flags: string) => Promise<{status: number, output: Uint8Array, messages: string}>} */
  async #compile(text, headers, flags) {
    const isUsual = String(headers) === String(this.#usual);
    if (!isUsual && String(headers) !== this.#precompiled) {
      const more = headers.filter((header) => !this.#usual.includes(header));
      if (headers.length === this.#usual.length + more.length) await this.#precompile("other", more, "-include-pch usual.pch");
      else await this.#precompile("other", ["hooks.h", ...headers], "");
      this.#precompiled = String(headers);
    }
    this.#write("program", text);
    return this.#run(`${FLAGS[this.language]} -include-pch ${isUsual ? "usual" : "other"}.pch ${flags} program`);
  }

  /** @type {(name: string, headers: string[], flags: string) => Promise<void>} */
  async #precompile(name, headers, flags) {
    const usable = headers.filter((header) => !this.#unusable.has(header));
    this.#write(`${name}.h`, usable.map((header) => `#include <${header}>\n`).join(""));
    const command = `${FLAGS[this.language]} ${flags} -emit-pch -fpch-instantiate-templates -w ${name}.h -o -`;
    const { status, output, messages } = await this.#run(command);
    if (status === 0) return this.#write(`${name}.pch`, output);
    const failed = usable[Number(new RegExp(`\\b${name}\\.h:(\\d+)`).exec(messages)?.[1]) - 1];
    if (!failed) throw new Error(messages);
    this.#unusable.add(failed);
    return this.#precompile(name, headers, flags);
  }

  /** @param {string} command */
  async #run(command) {
    const streams = [new OpenFile(new File([])), new ConsoleStdout(() => {}), new ConsoleStdout(() => {})];
    const wasi = new WASI(["llvm", ...command.split(/\s+/)], [], [...streams, this.#root], { debug: false });
    const [output, messages] = [new Collector(command.includes("-ast-dump")), new Collector(false)];
    const { fd_write: writeFile } = wasi.wasiImport;
    /** @type {(fd: number, pieces: number, count: number, result: number) => unknown} */
    const fd_write = (fd, pieces, count, result) =>
      fd > 2 ? writeFile(fd, pieces, count, result) : (fd === 1 ? output : messages).write(memory, pieces, count, result);
    const instance = await WebAssembly.instantiate(this.#module, { wasi_snapshot_preview1: { ...wasi.wasiImport, fd_write } });
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    const status = wasi.start(/** @type {any} */ (instance));
    return { status, output: output.bytes(), messages: new TextDecoder().decode(messages.bytes()) };
  }

  /** @type {(path: string, content: string | Uint8Array) => void} */
  #write(path, content) {
    const names = path.split("/");
    let folder = this.#root.dir;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    const data = typeof content === "string" ? new TextEncoder().encode(content) : content;
    folder.contents.set(names[names.length - 1], Object.assign(new File([]), { data }));
  }
}

/** Gathers a stream. Clang writes a syntax tree a few bytes at a time, for which the shim's streams are ten times too slow. */
class Collector {
  #kept = new Uint8Array(1 << 16);
  #length = 0;
  #memory = new Uint8Array();
  #words = new Uint32Array();

  /** @param {boolean} dropsIndents which are most of a syntax tree, and come as pieces of their own */
  constructor(dropsIndents) {
    this.dropsIndents = dropsIndents;
  }

  /** @type {(memory: WebAssembly.Memory, pieces: number, count: number, result: number) => number} */
  write(memory, pieces, count, result) {
    // When a memory grows, the views on it become empty.
    if (this.#memory.length === 0) [this.#memory, this.#words] = [new Uint8Array(memory.buffer), new Uint32Array(memory.buffer)];
    let written = 0;
    for (let piece = pieces >>> 2; piece < (pieces >>> 2) + 2 * count; piece += 2) {
      const [start, length] = [this.#words[piece], this.#words[piece + 1]];
      written += length;
      if (this.dropsIndents && this.#memory[start] === 32 && this.#kept[this.#length - 1] === 10) continue;
      if (this.#length + length > this.#kept.length) {
        const larger = new Uint8Array(2 * this.#length + length);
        larger.set(this.bytes());
        this.#kept = larger;
      }
      for (let i = 0; i < length; i++) this.#kept[this.#length++] = this.#memory[start + i];
    }
    this.#words[result >>> 2] = written;
    return 0;
  }

  bytes() {
    return this.#kept.subarray(0, this.#length);
  }
}

/**
 * An error inside a template of the library is given the line of the program that uses the template.
 * @param {string} messages
 * @returns {Diagnostic[]}
 */
function parseDiagnostics(messages) {
  return messages.split(/^(?=.*: (?:fatal error|error|warning): )/m).flatMap((block) => {
    const [, severity, message, flag = ""] = /: (fatal error|error|warning): (.*?)(?: \[-W(.*)\])?$/m.exec(block) ?? [];
    const [, line = 0, column = 1] = /^program:(\d+):(\d+)/m.exec(block) ?? [];
    return severity ? [{ isError: severity !== "warning", message, flag, line: Number(line), column: Number(column) - 1 }] : [];
  });
}

/**
 * @param {Uint8Array} archive
 * @returns {Generator<[string, Uint8Array]>} each file's path and content
 */
function* untar(archive) {
  const block = 512;
  for (let at = 0; archive[at]; ) {
    /** @type {(start: number, end: number) => string} */
    const field = (start, end) => new TextDecoder().decode(archive.subarray(at + start, at + end)).split("\0")[0];
    const size = Number.parseInt(field(124, 136), 8);
    const path = [field(345, 500), field(0, 100)].filter(Boolean).join("/");
    if (field(156, 157) === "0") yield [path, archive.subarray(at + block, at + block + size)];
    at += block + Math.ceil(size / block) * block;
  }
}
