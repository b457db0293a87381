// Notices when a Python program reaches outside the interpreter's memory.
//
// One interpreter serves many programs, and its memory is put back after each run. A program that gets to JavaScript,
// or changes a file, could leave something behind that spoils the next one's verdict. WebAssembly can do either only
// by calling one of its imports, so those are watched.

/** These imports only read, or carry a request and its response. Any other, also one that a later Pyodide adds, counts as reaching outside. */
const harmless = `__syscall_faccessat __syscall_fcntl64 __syscall_fstat64 __syscall_getcwd __syscall_getdents64 __syscall_ioctl
  __syscall_lstat64 __syscall_newfstatat __syscall_readlinkat __syscall_stat64 fd_close fd_fdstat_get fd_read fd_seek
  clock_res_get clock_time_get random_get emscripten_date_now emscripten_get_now emscripten_get_heap_max emscripten_resize_heap
  JsvArray_Get JsvArray_New JsvError_Check JsvMap_New JsvNoValue_Check JsvUTF8ToString js2python_js pyproxy_Check pyproxy_new_ex
  _python2js_buffer_inner _python2js_cache_lookup _python2js_handle_postprocess_list`.split(/\s+/);

/** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
const writeFlags = 0o1103;

/**
 * Watches the WebAssembly that a function starts. Once that has started, tell is called just before the first call that could leave a trace.
 * @template T
 * @param {() => Promise<T>} start
 * @param {() => void} tell
 */
export async function watchImports(start, tell) {
  let isWatching = false;
  /** @type {(entry: [string, any]) => [string, any]} */
  const watched = ([name, original]) => {
    if (typeof original !== "function" || harmless.includes(name)) return [name, original];
    const call = (/** @type {any[]} */ ...args) => {
      if (isWatching && (name !== "__syscall_openat" || args[2] & writeFlags)) {
        isWatching = false;
        tell();
      }
      return original(...args);
    };
    return [name, call];
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports = {}) => {
    const modules = ["env", "wasi_snapshot_preview1"].map((name) => [
      name,
      Object.fromEntries(Object.entries(imports[name]).map(watched)),
    ]);
    return instantiateStreaming(source, { ...imports, ...Object.fromEntries(modules) });
  };
  const started = await start();
  WebAssembly.instantiateStreaming = instantiateStreaming;
  isWatching = true;
  return started;
}
