/** Where a figure's walkthrough is. */
export interface NQueensState {
  n: number;
  step: number;
  /** `start` is step 0, and `throw` ends the mistake `negative-index`. In the view `code`, `line` does nothing on the board. */
  kind: "start" | "place" | "blocked" | "solution" | "remove" | "throw" | "line";
  /** The square that the step tried or cleared; null for `start` and `solution`. */
  row: number | null;
  col: number | null;
  /** The column of the queen in each row of the board on show, down to the lowest queen; -1 for a row with none. */
  queens: number[];
  solutionsFound: number;
}

/** A move in the exercise `algorithm`. The question after a backtrack, about which call resumes, sends none and is in no count. */
export interface NQueensAnswer {
  n: number;
  /** The step at which the question was asked. */
  step: number;
  move: "place" | "backtrack";
  /** The chosen square; null for a backtrack. */
  row: number | null;
  col: number | null;
  correct: boolean;
  /** Why the move was wrong, if it was. */
  reason?: "wrong-row" | "attacked" | "explored" | "not-first" | "safe-square-left";
}

/** The end of a round of the exercise `algorithm`. */
export interface NQueensRound {
  exercise: "algorithm";
  n: number;
  /** The steps at which the round began and ended. */
  from: number;
  to: number;
  /** False if the search ended with no further solution. */
  solved: boolean;
  moves: number;
  /** The moves that were right at the first try. */
  correct: number;
  /** All the wrong tries. */
  mistakes: number;
}

/** A board solved in the exercise `place`. `hints` and `finishedByApp` include help that was later undone. */
export interface NQueensSolved {
  exercise: "place";
  n: number;
  /** The queen's column in each row. */
  queens: number[];
  hints: number;
  finishedByApp: boolean;
}

/** The verdict on a program, in the view `code`. */
export interface NQueensReport {
  /** `crashed` is also a syntax error, and `stopped` a limit or the button Stop. */
  outcome: "right" | "wrong" | "crashed" | "stopped" | "unclear";
  task: "all" | "one" | "count";
  /** The smallest size that fails, the largest that was right, or with no verdict one that was run; 0 if none is known. */
  n: number;
  /** At most three line numbers, from 1, the line to change first. Empty if it cannot tell. */
  lines: number[];
  /** Whether the search could be drawn. */
  board: boolean;
  /** The first of `lines`, and the verdict. It may quote the program, so show it as text. */
  headline: string;
}

export interface NQueensEventMap extends HTMLElementEventMap {
  step: CustomEvent<NQueensState>;
  solution: CustomEvent<NQueensState>;
  answer: CustomEvent<NQueensAnswer>;
  result: CustomEvent<NQueensRound | NQueensSolved | NQueensReport>;
}

/** Each method resolves once its result is drawn, and rejects if the figure cannot load. */
export interface NQueensElement extends HTMLElement {
  /** Resolves once the figure is drawn. It loads when it nears the viewport, unless `load="press"`, or at a press or a method. */
  readonly ready: Promise<NQueensState>;
  /** Null until the figure is first drawn. */
  readonly state: NQueensState | null;
  play(): Promise<NQueensState>;
  /** Also cancels a long jump. */
  pause(): Promise<NQueensState>;
  forward(): Promise<NQueensState>;
  back(): Promise<NQueensState>;
  seek(step: number): Promise<NQueensState>;
  /** Puts a program into the editor, or takes the one that is there, and runs it. It rejects unless `view` is `code`. */
  run(source?: string): Promise<NQueensReport>;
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

type Whole = number | `${number}`;
type Flag = boolean | "true" | "false";

/** The attributes of the element. A list has commas between its items. */
export interface NQueensAttributes {
  view?: "walkthrough" | "strategies" | "solutions" | "practice" | "code" | "check" | "grade" | "board";
  n?: Whole;
  step?: Whole;
  line?: Whole;
  from?: Whole;
  to?: Whole;
  speed?: Whole;
  solution?: Whole;
  seed?: Whole;
  method?: "sets" | "scan" | "bits";
  lang?: "python" | "javascript" | "java" | "cpp" | "c" | "go";
  numbers?: "diagonal" | "anti";
  format?: "json" | "grid" | "columns";
  exercise?: "place" | "algorithm";
  task?: "all" | "one" | "count";
  theme?: "auto" | "light" | "dark";
  load?: "press";
  mistake?: string;
  strategy?: string;
  panes?: string;
  queens?: string;
  given?: string;
  marks?: string;
  lines?: string;
  caption?: string;
  colours?: string;
  source?: string;
  autoplay?: Flag;
  loop?: Flag;
  unique?: Flag;
  zoom?: Flag;
  /** These two are on by default. React leaves out an attribute that is `{false}`, so they take a string. */
  menus?: "true" | "false";
  shading?: "true" | "false";
}

/** React 19 listens for a custom element's events by their exact names. */
type NQueensHandlers = { [K in "step" | "solution" | "answer" | "result" as `on${K}`]?: (event: NQueensEventMap[K]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore The two names are React's, and are missing only where React is.
      "n-queens": DetailedHTMLProps<HTMLAttributes<NQueensElement>, NQueensElement> & NQueensAttributes & NQueensHandlers;
    }
  }
}
