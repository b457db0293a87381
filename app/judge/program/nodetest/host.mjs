// Reads a request from each line of its input. It answers with the response's length, and then the response.
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pythonRecorder } from "../../../../static/recorder/python.js";
import { run as recordJavaScript } from "../../../../static/recorder/recorder.js";
import { noteRejection } from "../../../../static/recorder/surroundings.js";
import { limitWebAssembly } from "../../../../static/sandbox/memory.js";

async function loadPython() {
  limitWebAssembly();
  const { loadPyodide } = await import("pyodide");
  const folder = new URL("../../../../static/recorder/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  const modules = Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]));
  // The standard streams carry our messages, so Python must not touch them.
  const streams = { stdin: () => null, stdout() {}, stderr() {} };
  return pythonRecorder(await loadPyodide({ env: { PYTHONHASHSEED: "0" }, ...streams }), modules);
}

const run = process.argv[2] === "python" ? await loadPython() : recordJavaScript;
if (run === recordJavaScript) process.on("unhandledRejection", noteRejection);
for await (const request of createInterface({ input: process.stdin })) {
  const response = await run(request);
  process.stdout.write(new Uint8Array(Uint32Array.of(response.length).buffer));
  process.stdout.write(response);
}
