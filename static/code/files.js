// Lists the files that were chosen or dropped for grading. Go, in a worker, reads them and decides what they are.

/** @typedef {{ path: string, file?: File }} Listed A folder has no file, and its path ends in a slash. */

/**
 * @param {File | FileSystemEntry} item a chooser gives files, and a drop gives entries
 * @returns {AsyncGenerator<Listed>}
 */
async function* list(item) {
  if (item instanceof File) {
    yield { path: item.webkitRelativePath || item.name, file: item };
  } else if (item.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (item).file(resolve, reject));
    yield { path: item.fullPath, file };
  } else {
    yield { path: `${item.fullPath}/` };
    // Each read gives only some of a folder's entries, and the last gives none.
    const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
    const read = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries = await read(); entries.length > 0; entries = await read()) {
      for (const entry of entries) yield* list(entry);
    }
  }
}

/**
 * Joins the files into one blob, which copies none of them, and says what is in it. It stops as soon as they are too many.
 * @param {(File | FileSystemEntry)[]} items
 * @param {number} most
 */
export async function joinFiles(items, most) {
  /** @type {Listed[]} */
  const all = [];
  for (const item of items) {
    for await (const listed of list(item)) if (all.push(listed) > most) break;
    if (all.length > most) break;
  }
  return {
    content: new Blob(all.map(({ file }) => file ?? "")),
    files: all.map(({ path, file }) => ({ path, bytes: file?.size ?? 0 })),
  };
}
