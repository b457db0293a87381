// The requests and responses of the recorders. The Go package app/judge/program/runlog defines them.

/**
 * @typedef {{name: string, class: string, sizeToClass: boolean}} Entry
 * @typedef {{line: number, text: string}[]} Variant
 * @typedef {{source: string, variants: Variant[]}} Prepared
 * @typedef {object} Run
 * @property {number} variant
 * @property {Entry} [entry]
 * @property {number} n
 * @property {number[]} earlier
 * @property {string[]} arguments
 * @property {string} stdin
 * @property {number} seed
 * @property {boolean} heedless
 * @property {import("./limits.js").Asked} limits
 * @typedef {{outline: string} | {prepare: Prepared} | {run: Run}} Request
 * @typedef {{kind: string, name?: string, message?: string, line?: number, from?: number, origin?: number, depth?: number, isOurs?: boolean}} End
 */

/** Thrown to end a run. */
export class Ending {
  /** @param {End} end */
  constructor(end) {
    this.end = end;
  }
}

/**
 * Returns the line, counted from 1, and the column of an offset in a text.
 * @param {string} text
 * @param {number} offset
 */
export function positionIn(text, offset) {
  const before = text.slice(0, offset).split("\n");
  return { line: before.length, from: before[before.length - 1].length };
}

/**
 * Returns the end of a run in which a part of the recorder has failed.
 * @type {(part: string, error: unknown) => End}
 */
export const ourFailure = (part, error) => ({ kind: "missing", isOurs: true, name: part, message: String(error).slice(0, 300) });

/**
 * Returns the end of a run that has read to the end of its input. A person would have typed something, so what follows is no fault.
 * @type {(end: End | undefined) => End | undefined}
 */
export const forLackOfInput = (end) =>
  end && end.kind !== "exit" && end.kind !== "events" ? { kind: "input", line: end.line } : end;

/** @type {(source: string, variant: Variant) => string} */
export function edited(source, variant) {
  const lines = source.split("\n");
  for (const { line, text } of variant) lines[line - 1] = text;
  return lines.join("\n");
}

/** @param {{response: object, events?: Int32Array}} answer */
export function encode({ response, events = new Int32Array() }) {
  const header = new TextEncoder().encode(JSON.stringify(response));
  const bytes = new Uint8Array(4 + header.length + events.byteLength);
  new DataView(bytes.buffer).setUint32(0, header.length, true);
  bytes.set(header, 4);
  bytes.set(new Uint8Array(events.buffer, 0, events.byteLength), 4 + header.length);
  return bytes;
}
