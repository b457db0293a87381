// Marks on the editor's lines: the one that is running, and those that are to blame.

import { RangeSet } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/**
 * A mark as app/feature/yourcode gives it. Lines count from 1. From and To enclose a clause, in UTF-16 units from the line's start.
 * @typedef {{ Line: number, Kind: "lit" | "blamed" | "cause", Note?: string, From?: number, To?: number }} Mark
 */

class GutterClass extends GutterMarker {
  /** @param {string} name */
  constructor(name) {
    super();
    this.elementClass = name;
  }
}

/**
 * Returns the extension that shows some marks on a text.
 * @param {Mark[]} marks
 * @param {import("@codemirror/state").Text} text
 */
export function showMarks(marks, text) {
  const decorations = [];
  const gutter = [];
  for (const { Line, Kind, Note, From = 0, To = 0 } of marks) {
    if (Line < 1 || Line > text.lines) continue;
    const line = text.line(Line);
    const attributes = Note ? { "data-note": Note } : undefined;
    decorations.push(Decoration.line({ class: Kind, attributes }).range(line.from));
    gutter.push(new GutterClass(Kind).range(line.from));
    const end = Math.min(To, line.length);
    if (0 <= From && From < end) decorations.push(Decoration.mark({ class: "clause" }).range(line.from + From, line.from + end));
  }
  return [EditorView.decorations.of(Decoration.set(decorations, true)), gutterLineClass.of(RangeSet.of(gutter, true))];
}
