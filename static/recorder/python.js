// Runs recorder.py in Pyodide, so that no run can affect another.
//
// Python takes seconds to start, so one interpreter serves every program. All its state is in one
// block of memory and a few files, and both are put back as they were before each request.

const FOLDER = "/recorder";

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {Record<string, string>} modules the source of each of the recorder's modules, by its file's name
 * @returns {(request: string) => Uint8Array}
 */
export function pythonRecorder(python, modules) {
  python.FS.mkdirTree(FOLDER);
  for (const [name, source] of Object.entries(modules)) python.FS.writeFile(`${FOLDER}/${name}`, source);
  const run = python.runPython(`import sys; sys.path.insert(0, "${FOLDER}"); import recorder; recorder.run`);
  const restoreFiles = saveFiles(python.FS);
  const restoreStart = saveMemory(python);
  let restorePrepared = restoreStart;
  return (request) => {
    const [kind] = Object.keys(JSON.parse(request));
    restoreFiles();
    (kind === "run" ? restorePrepared : restoreStart)();
    const bytes = run(request);
    const copy = bytes.toJs();
    bytes.destroy();
    if (kind === "prepare") restorePrepared = saveMemory(python);
    return copy;
  };
}

/**
 * Copies the memory that is in use, but for the C stack, which is empty between requests.
 * @param {any} python
 * @returns {() => void} what puts it back
 */
function saveMemory({ _module: emscripten }) {
  const heapStart = emscripten._emscripten_stack_get_current();
  const statics = emscripten.HEAPU8.slice(0, emscripten._emscripten_stack_get_end());
  const heap = emscripten.HEAPU8.slice(heapStart, emscripten._sbrk(0));
  return () => {
    emscripten.HEAPU8.set(statics);
    emscripten.HEAPU8.set(heap, heapStart);
  };
}

/**
 * @param {any} files Emscripten's file system
 * @returns {() => void} what closes and deletes the files that have been made since
 */
function saveFiles(files) {
  const isFolder = (/** @type {string} */ path) => files.isDir(files.lstat(path).mode);
  /** @type {(folder: string) => string[]} */
  const under = (folder) =>
    files.readdir(folder || "/").flatMap((/** @type {string} */ name) => {
      const path = `${folder}/${name}`;
      if ([".", ".."].includes(name) || ["/proc", "/dev"].includes(path)) return [];
      return isFolder(path) ? [...under(path), path] : [path];
    });
  const [kept, streams, home] = [new Set(under("")), new Set(files.streams), files.cwd()];
  return () => {
    for (const stream of files.streams) if (stream && !streams.has(stream)) files.close(stream);
    files.chdir(home);
    for (const path of under("")) if (!kept.has(path)) files[isFolder(path) ? "rmdir" : "unlink"](path);
  };
}
