// Wraps a long line under its own indent, since Python's blocks are read from their indents.

import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const deepest = 24;

/** The theme turns --indent into a hanging indent. A program is short, so every line is done at each change. */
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
