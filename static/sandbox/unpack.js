// Undoes what addParts in web/site does to a large file.

/**
 * Joins the parts of a file, which come in their order, and unpacks them.
 * @param {Record<string, ArrayBuffer>} files
 * @param {string} name
 */
export async function unpack(files, name) {
  const packed = new ReadableStream({
    start(controller) {
      for (const [part, bytes] of Object.entries(files)) {
        if (part.startsWith(name)) controller.enqueue(new Uint8Array(bytes));
      }
      controller.close();
    },
  });
  return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
