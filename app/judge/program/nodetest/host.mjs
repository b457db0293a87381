// Reads lines of a language and a request, and writes each response after its length.
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";
import { run } from "../../../../static/recorder/recorder.js";
import { limitWebAssembly } from "../../../../static/sandbox/memory.js";

const folder = new URL("../../../../static/recorder/", import.meta.url);

async function loadPython() {
  limitWebAssembly();
  const pyodide = await loadPyodide();
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".py"))) {
    pyodide.FS.writeFile(name, readFileSync(new URL(name, folder)));
  }
  return pyodide.pyimport("recorder");
}

let python;
async function runPython(request) {
  python ??= await loadPython();
  const response = python.run(request);
  const bytes = response.toJs();
  response.destroy();
  return bytes;
}

// A worker outlives a promise that a program leaves rejected, and so must this process.
process.on("unhandledRejection", () => {});

for await (const line of createInterface({ input: process.stdin })) {
  const request = line.slice(line.indexOf(" ") + 1);
  const response = await (line.startsWith("python") ? runPython(request) : run(request));
  process.stdout.write(new Uint8Array(Uint32Array.of(response.length).buffer));
  process.stdout.write(response);
}
