// Reads a request from each line of its input. It answers with two numbers, the response's
// length and the microseconds that the run took, and then the response.
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { limitWebAssembly } from "../../../../static/sandbox/memory.js";

const folder = new URL("../../../../static/recorder/", import.meta.url);
const [language, step] = process.argv.slice(2);

// With a step, the recorders' clock moves on by that many microseconds each time that it is read.
let micros = 0;
function clock() {
  micros += Number(step);
  return micros / 1000;
}

async function loadJavaScript() {
  if (Number(step)) performance.now = clock;
  return (await import(new URL("recorder.js", folder))).run;
}

async function loadPython() {
  limitWebAssembly();
  const { loadPyodide } = await import("pyodide");
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".py"))) {
    python.FS.writeFile(name, readFileSync(new URL(name, folder)));
  }
  if (Number(step)) python.pyimport("recorder_limits").monotonic = () => clock() / 1000;
  const { run } = python.pyimport("recorder");
  return (request) => {
    const response = run(request);
    const bytes = response.toJs();
    response.destroy();
    return bytes;
  };
}

// A worker outlives a promise that a program leaves rejected, and so must this process.
process.on("unhandledRejection", () => {});

const run = await (language === "python" ? loadPython() : loadJavaScript());
for await (const request of createInterface({ input: process.stdin })) {
  micros = 0;
  const response = await run(request);
  process.stdout.write(new Uint8Array(Uint32Array.of(response.length, micros).buffer));
  process.stdout.write(response);
}
