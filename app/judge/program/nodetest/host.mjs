// Reads a request from each line of its input. It answers with the response's length, and then the response.
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { clangRecorder } from "../../../../static/recorder/c/recorder.js";
import { javaRecorder } from "../../../../static/recorder/java/recorder.js";
import { pythonRecorder } from "../../../../static/recorder/python.js";
import { run as recordJavaScript } from "../../../../static/recorder/recorder.js";
import { noteRejection } from "../../../../static/recorder/surroundings.js";
import { limitWebAssembly } from "../../../../static/sandbox/memory.js";

const root = new URL("../../../../", import.meta.url);

function textsIn(folder, extension) {
  const names = readdirSync(new URL(folder, root)).filter((name) => name.endsWith(extension));
  return Object.fromEntries(names.map((name) => [name, readFileSync(new URL(folder + name, root), "utf8")]));
}

const fromPackage = (path) => readFileSync(new URL(`node_modules/${path}`, root));

function loadClang(language) {
  const files = {
    compiler: fromPackage("@yowasp/clang/gen/llvm.core.wasm"),
    resources: fromPackage("@yowasp/clang/gen/llvm-resources.tar"),
  };
  return clangRecorder(language, files, textsIn("static/recorder/c/", ".h"));
}

function loadJava() {
  const assets = "@wasm-oj/toolchain-java/assets/java-teavm-0.13.1";
  const files = {
    compiler: fromPackage(`${assets}.compiler.wasm`),
    stubs: fromPackage(`${assets}.compile-classlib.bin`),
    library: fromPackage(`${assets}.runtime-classlib.bin`),
    parser: fromPackage("web-tree-sitter/web-tree-sitter.wasm"),
    grammar: fromPackage("tree-sitter-java/tree-sitter-java.wasm"),
  };
  return javaRecorder(files, textsIn("static/recorder/java/", ".txt"));
}

async function loadPython() {
  limitWebAssembly();
  const { loadPyodide } = await import("pyodide");
  // The standard streams carry our messages, so Python must not touch them.
  const streams = { stdin: () => null, stdout() {}, stderr() {} };
  return pythonRecorder(await loadPyodide({ env: { PYTHONHASHSEED: "0" }, ...streams }), textsIn("static/recorder/", ".py"));
}

const language = process.argv[2];
const loaders = { python: loadPython, javascript: () => recordJavaScript, java: loadJava, c: loadClang, cpp: loadClang };
const run = await loaders[language](language);
if (run === recordJavaScript) process.on("unhandledRejection", noteRejection);
for await (const request of createInterface({ input: process.stdin })) {
  const response = await run(request);
  process.stdout.write(new Uint8Array(Uint32Array.of(response.length).buffer));
  process.stdout.write(response);
}
