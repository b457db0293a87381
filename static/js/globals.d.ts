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
  /** The names of the colours that an author may give. */
  colours: string[];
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
  onUse: Record<string, Record<string, OnUseFile>>;
  /** Each recorder has the name of its group of files. */
  recorders: Record<string, Recorder>;
  /** The languages that this copy runs, with spaces between them. A page has them in data-runs. */
  runs: string;
};

interface OnUseFile {
  path: string;
  bytes: number;
}

/** A row of the table in web/site/recorders.go, which explains it. */
interface Recorder {
  languages: string[];
  startSeconds: number;
  requestSeconds: number;
  isReused: boolean;
  isHeavy: boolean;
  limitsPrograms: boolean;
  needsGC: boolean;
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
    recorders: typeof release.recorders;
    runs: string[];
    updateScrollers(page: Element): void;
    showWhereMoreIs(scroller: Element, frame: HTMLElement): void;
  };
}
