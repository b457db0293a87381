// The editor's look. Its colours are the page's, so it follows the page's theme.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction], color: "var(--keyword)" },
  { tag: tags.literal, color: "var(--literal)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const layout = EditorView.theme({
  "&": { height: "100%", minHeight: "0", fontSize: "var(--editor-text)" },
  "&.cm-focused": { outline: "2px solid var(--focus)", outlineOffset: "-2px" },
  ".cm-scroller": { overflow: "auto", fontFamily: "var(--mono)", lineHeight: "1.55", scrollbarWidth: "thin" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-line": {
    "--hang": "calc((var(--indent, 0) + 4) * var(--editor-space))",
    padding: "0 0.5rem 0 calc(0.375rem + var(--hang))",
    textIndent: "calc(-1 * var(--hang))",
    wordSpacing: "calc(var(--editor-space) - 1ch)",
  },
  ".cm-line *": { textIndent: "0" },
  ".cm-gutters": { border: "none", background: "var(--card)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { position: "relative", minWidth: "2.25rem", padding: "0 0.25rem 0 0.875rem" },
  ".cm-placeholder": { color: "var(--muted)", fontFamily: "var(--sans)", whiteSpace: "normal", wordSpacing: "0" },
  "&.cm-focused .cm-matchingBracket": { background: "none", outline: "1px solid var(--faint)" },
  ".cm-specialChar": { color: "var(--danger)" },

  ".cause": { background: "color-mix(in srgb, var(--focus) 11%, var(--card))" },
  ".lit": { background: "var(--highlight)" },
  ".blamed": { background: "var(--danger-wash)" },
  // The gutter marks each by shape as well as colour.
  ".cm-lineNumbers ::before": { position: "absolute", left: "0.25rem", color: "var(--ink)", fontWeight: "700" },
  ".cm-lineNumbers .cause::before": { content: '"•"' },
  ".cm-lineNumbers .blamed::before": { content: '"!"', color: "var(--danger)" },
  ".cm-lineNumbers .lit::before": { content: '"›"' },
  ".clause, .clause *": { color: "var(--danger) !important", fontWeight: "700" },
  ".cm-line[data-note]::after": {
    display: "inline-block", // The note then goes to the next line whole.
    textIndent: "0",
    marginLeft: "1.25rem",
    color: "var(--muted)",
    content: "attr(data-note)",
    font: "0.75rem var(--sans)",
    whiteSpace: "normal",
    wordSpacing: "0",
  },
  "@media (forced-colors: active)": { ".cm-line.lit": { outline: "2px solid Highlight", outlineOffset: "-2px" } },
});

const deepest = 24;

/**
 * Sets --indent, so that a long line wraps under its own indent: Python's blocks are read from their indents.
 * A program is short, so every line is done at each change.
 */
const indents = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const lines = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { text, from } = doc.line(number);
    const columns = countColumn(text, tabSize, text.length - text.trimStart().length);
    if (columns) lines.push(Decoration.line({ attributes: { style: `--indent: ${Math.min(columns, deepest)}` } }).range(from));
  }
  return Decoration.set(lines);
});

export const wrapping = [EditorView.lineWrapping, indents];
export const theme = [layout, syntaxHighlighting(colours)];
