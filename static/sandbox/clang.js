// The sandbox's worker for C or for C++. The app sends it Clang as web/site packs it: with gzip, and in parts.

import { clangRecorder } from "../recorder/c/recorder.js";
import { serve } from "./serve.js";
import { unpack } from "./unpack.js";

/**
 * Clang only traps when its memory cannot grow. If that was the cause, asking for
 * more than it ever needs throws the engine's own error, which the page knows.
 * @param {unknown} error
 * @returns {never}
 */
function findCause(error) {
  const pages = 8192; // 512 MB
  if (error instanceof WebAssembly.RuntimeError) new WebAssembly.Memory({ initial: pages });
  throw error;
}

serve(async (files, language) => {
  const compiler = await unpack(files, "clang-compiler");
  const resources = await unpack(files, "clang-resources");
  const starting = clangRecorder(/** @type {"c" | "cpp"} */ (language), { compiler, resources }, recorderSources);
  const record = await starting.catch(findCause);
  return (request) => record(request).catch(findCause);
});
