/** What the build knows about a release. Each script gets the parts that it uses. */
declare const release: {
  version: string;
  /** Every file's path, and its hash as `fetch` takes one for `integrity`. */
  files: Record<string, string>;
  /** The page's WebAssembly, and its size before compression. */
  wasm: string;
  wasmBytes: number;
  workerWasm: string;
  workerScript: string;
  /** The style sheet of `<n-queens>`, and the room that a figure's parts take, in pixels. */
  style: string;
  borders: number;
  room: {
    margins: number;
    board: number;
    smallBoard: number;
    lineControls: number;
    beside: Record<string, number>;
    /** In a narrow figure, and in a wide one. */
    cards: Record<string, number>[];
    view: number;
    code: number;
    defaultPanes: string;
  };
  /** The files of "Run my code", by group and by plain name. It is empty in a site that was built without them. */
  onUse: Record<"editor" | "runner" | "python", Record<string, OnUseFile>>;
  /** Values that Go reads with app.Getenv. */
  env: Record<string, string>;
};

interface OnUseFile {
  path: string;
  bytes: number;
}

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  /** False if page-start.js has found a file missing, and has said so. */
  nqueensMayStart?: Promise<boolean>;
  /** What the loader hands to Go. */
  nqueens: {
    onUse: typeof release.onUse;
    updateScrollers(page: Element): void;
    showWhereMoreIs(scroller: Element, frame: HTMLElement): void;
  };
}
