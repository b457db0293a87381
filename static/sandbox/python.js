// The sandbox's worker for Python. It has no network, so the app sends it Pyodide's files.

import { pythonRecorder } from "../recorder/python.js";
import { limitWebAssembly } from "./memory.js";
import { watchImports } from "./python-watch.js";
import { serve } from "./serve.js";

/**
 * WebKit refuses to import a blob here.
 * @param {ArrayBuffer} script
 */
function importScript(script) {
  return import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`);
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function startPython(files) {
  const folder = "pyodide://files/";
  const realFetch = self.fetch;
  self.fetch = async (url) => {
    const name = String(url).slice(folder.length);
    return new Response(files[name], { headers: { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "" } });
  };
  const { loadPyodide } = await importScript(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await importScript(files["pyodide.asm.mjs"]);
  const ignore = () => {};
  // A fixed seed for hashes gives sets of strings the same order in every run.
  const options = { indexURL: folder, createPyodideModule, env: { PYTHONHASHSEED: "0" }, stdout: ignore, stderr: ignore };
  const python = await loadPyodide(options);
  self.fetch = realFetch;
  return python;
}

serve(async (files, _, retire) => {
  limitWebAssembly();
  return watchImports(async () => pythonRecorder(await startPython(files), recorderSources), retire);
});
