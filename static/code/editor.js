// <code-editor>: CodeMirror, told what to show by attributes, so that go-app can declare it.
//
//   data-text, data-revision   the program as JSON; it replaces what was typed only when the revision changes
//   data-language              as links name it
//   data-placeholder           what it says while it is empty
//   data-marks                 JSON for showMarks; the first is kept in sight
//   data-longest               the most characters that it takes
//
// It fires "edit" when its value has changed, with detail.overwrites if most of the text went at once.
// It fires "toolong" when it refuses a text, and "run" for Ctrl+Enter.
// It lives in a shadow root, where CodeMirror needs no <style> element, which our policy forbids.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { showMarks } from "./editor-marks.js";
import { theme, wrapping } from "./editor-theme.js";

/** @type {Record<string, import("@codemirror/language").Language | undefined>} */
const grammars = { python: pythonLanguage, javascript: javascriptLanguage, java: javaLanguage, c: cppLanguage, cpp: cppLanguage };

const language = new Compartment();
const marks = new Compartment();

/** @type {(view: EditorView, name: string, detail?: object) => boolean} */
function fire(view, name, detail) {
  /** @type {ShadowRoot} */ (view.root).host.dispatchEvent(new CustomEvent(name, { detail }));
  return true;
}

/** @param {import("@codemirror/state").Transaction} change */
function isTyped(change) {
  return change.docChanged && !change.isUserEvent("load");
}

/**
 * Reports whether most of the text went at once. Deleting its only letter does not count.
 * @param {import("@codemirror/view").ViewUpdate} update
 */
function overwrites({ changes, startState }) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed > Math.max(startState.doc.length / 2, 1);
}

/** @param {EditorView} view */
function showWhereMoreIs(view) {
  window.nqueens.showWhereMoreIs(view.scrollDOM, /** @type {HTMLElement} */ (/** @type {ShadowRoot} */ (view.root).host));
}

/**
 * Brings a marked line to the middle, unless it is in sight. CodeMirror's own scrolling would move the page too, and a widget's host.
 * @type {(view: EditorView, range: { head: number }, options: { y: string }) => boolean}
 */
function scrollToMark(view, { head }, { y }) {
  if (y !== "center") return false;
  const [{ top, bottom }, box] = [view.lineBlockAt(head), view.scrollDOM];
  const fade = 20; // An edge that has more beyond it fades out.
  const inSight = top - fade >= box.scrollTop && bottom + fade <= box.scrollTop + box.clientHeight;
  if (!inSight) box.scrollTop = (top + bottom - box.clientHeight) / 2;
  return true;
}

const extensions = [
  lineNumbers(),
  history(),
  indentOnInput(),
  indentUnit.of("    "),
  bracketMatching(),
  highlightSpecialChars(),
  wrapping,
  // Tab indents. CodeMirror lets it leave instead when Escape comes first.
  keymap.of([{ key: "Mod-Enter", run: (view) => fire(view, "run") }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of({
    "aria-label": "Your program",
    "aria-description": "Tab indents. To leave, press Escape and then Tab. Control and Enter runs the program.",
    tabindex: "0",
  }),
  // CodeMirror ignores a dropped file, since the page replaces the program with it.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  EditorView.domEventObservers({ scroll: (_, view) => showWhereMoreIs(view) }),
  EditorView.scrollHandler.of(scrollToMark),
  EditorView.updateListener.of((update) => {
    if (update.geometryChanged) showWhereMoreIs(update.view);
    if (update.transactions.some(isTyped)) fire(update.view, "edit", { overwrites: overwrites(update) });
  }),
  // An edit clears the marks, whose positions no longer fit the text.
  EditorState.transactionExtender.of((change) => (change.docChanged ? { effects: marks.reconfigure([]) } : null)),
  theme,
  language.of([]),
  marks.of([]),
];

/** The state outlives the element, so that Undo works after a visit to another view. */
let lastState = EditorState.create({ extensions });

class CodeEditor extends HTMLElement {
  static observedAttributes = ["data-text", "data-revision", "data-language", "data-placeholder", "data-marks"];

  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {EditorView | undefined} */
  #view;
  /** The attributes as they were last shown. @type {DOMStringMap} */
  #shown = {};
  /** Set once the user types after a revision. Until then the text follows data-text, which may bring a late edit. */
  #isTypedIn = false;

  constructor() {
    super();
    // The shadow root hides the text field, so the page would take keys typed here for its shortcuts.
    this.addEventListener("keydown", (event) => event.stopPropagation());
    this.addEventListener("edit", () => {
      this.#isTypedIn = true;
    });
  }

  get value() {
    return this.#view?.state.doc.toString() ?? "";
  }

  connectedCallback() {
    this.#view = new EditorView({
      state: lastState,
      parent: this.#shadow,
      dispatchTransactions: (changes, view) => {
        const { length } = changes[changes.length - 1].newDoc;
        if (changes.some(isTyped) && length > Number(this.dataset.longest)) fire(view, "toolong");
        else view.update(changes);
      },
    });
    this.#shown = {};
    this.#update();
  }

  disconnectedCallback() {
    lastState = this.#view?.state ?? lastState;
    this.#view?.destroy();
    this.#view = undefined;
  }

  /** Attributes are set one at a time, so this waits for the rest. */
  attributeChangedCallback() {
    queueMicrotask(() => this.#update());
  }

  #update() {
    const view = this.#view;
    if (!view) return;
    const [before, now] = [this.#shown, { ...this.dataset }];
    this.#shown = now;
    if (now.revision !== before.revision) this.#isTypedIn = false;
    if (!this.#isTypedIn) this.#replaceText(view, JSON.parse(now.text ?? '""'));
    if (now.language !== before.language || now.placeholder !== before.placeholder) {
      view.dispatch({ effects: language.reconfigure([grammars[now.language ?? ""] ?? [], placeholder(now.placeholder ?? "")]) });
    }
    if (now.marks !== before.marks || now.revision !== before.revision) this.#mark(view, JSON.parse(now.marks ?? "null") ?? []);
  }

  /** @type {(view: EditorView, text: string) => void} */
  #replaceText(view, text) {
    if (text === this.value) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      userEvent: "load",
      annotations: isolateHistory.of("full"),
    });
  }

  /** @type {(view: EditorView, list: import("./editor-marks.js").Mark[]) => void} */
  #mark(view, list) {
    const { doc } = view.state;
    const effects = [marks.reconfigure(showMarks(list, doc))];
    const line = list[0]?.Line;
    if (line >= 1 && line <= doc.lines) effects.push(EditorView.scrollIntoView(doc.line(line).from, { y: "center" }));
    view.dispatch({ effects });
  }
}

customElements.define("code-editor", CodeEditor);
