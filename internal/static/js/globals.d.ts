/** What the build knows about a release. It is put in front of the scripts that use it. */
declare const release: {
  version: string;
  /** The page's WebAssembly, and its size before compression. */
  wasm: string;
  wasmBytes: number;
  /** Values that Go reads with app.Getenv. */
  env: Record<string, string>;
};

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
