/** Where a figure's walkthrough is. */
export interface NQueensState {
  n: number;
  step: number;
  /** `start` is step 0, and `throw` ends the mistake `negative-index`. */
  kind: "start" | "place" | "blocked" | "solution" | "remove" | "throw";
  /** The square that the step tried or cleared; null for `start` and `solution`. */
  row: number | null;
  col: number | null;
  /** The column of each queen on the board, from the top row down. */
  queens: number[];
  solutionsFound: number;
}

export interface NQueensEventMap extends HTMLElementEventMap {
  step: CustomEvent<NQueensState>;
  solution: CustomEvent<NQueensState>;
}

/** Each method resolves once its result is drawn, and rejects if the figure cannot load. */
export interface NQueensElement extends HTMLElement {
  /** Resolves once the figure is drawn. It loads when it nears the viewport, or a method is called. */
  readonly ready: Promise<NQueensState>;
  /** Null until the figure is first drawn. */
  readonly state: NQueensState | null;
  play(): Promise<NQueensState>;
  pause(): Promise<NQueensState>;
  forward(): Promise<NQueensState>;
  back(): Promise<NQueensState>;
  seek(step: number): Promise<NQueensState>;
  addEventListener<K extends keyof NQueensEventMap>(
    type: K,
    listener: (this: NQueensElement, event: NQueensEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
  removeEventListener<K extends keyof NQueensEventMap>(
    type: K,
    listener: (this: NQueensElement, event: NQueensEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "n-queens": NQueensElement;
  }
}
