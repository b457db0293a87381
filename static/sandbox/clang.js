// The sandbox's worker for C or for C++. The app sends it Clang as web/site packs it: with gzip, and in parts.

import { clangRecorder } from "../recorder/c/recorder.js";
import { serve } from "./serve.js";

/**
 * Joins the parts of a file, which come in their order, and unpacks them.
 * @param {Record<string, ArrayBuffer>} files
 * @param {string} name
 */
function unpack(files, name) {
  const packed = new ReadableStream({
    start(controller) {
      for (const [part, bytes] of Object.entries(files)) {
        if (part.startsWith(name)) controller.enqueue(new Uint8Array(bytes));
      }
      controller.close();
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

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
  const resources = new Uint8Array(await unpack(files, "clang-resources"));
  const starting = clangRecorder(/** @type {"c" | "cpp"} */ (language), { compiler, resources }, recorderSources);
  const record = await starting.catch(findCause);
  return (request) => record(request).catch(findCause);
});
