// Java's arithmetic, where JavaScript's differs.

/** @type {(value: bigint) => bigint} */
export const wrapLong = (value) => BigInt.asIntN(64, value);

/** A number that is too large becomes the largest that fits, and NaN becomes 0. @type {(value: number) => number} */
export const toInt = (value) => Math.max(Math.min(value, 0x7fffffff), -0x80000000) | 0;

/** @type {(value: number) => bigint} */
export function toLong(value) {
  if (Math.abs(value) >= 2 ** 63) return value > 0 ? 2n ** 63n - 1n : -(2n ** 63n);
  return BigInt(Math.trunc(value) || 0);
}

/**
 * To go through a double would round twice. So the bits that a double has no room for are folded into the last that it has.
 * @type {(value: bigint) => number}
 */
export function longToFloat(value) {
  const size = value < 0n ? -value : value;
  const folded = size >= 2n ** 53n && size & 0x7ffn ? (size & ~0x7ffn) | 0x800n : size;
  return Math.fround(Number(value < 0n ? -folded : folded));
}

/** @type {(one: number | bigint, other: number | bigint, unordered?: number) => number} */
export const compare = (one, other, unordered = 0) => (one < other ? -1 : one > other ? 1 : one === other ? 0 : unordered);

/** For each type of operand and each instruction, the JavaScript in which `a` and `b` are the operands. @type {Record<string, Record<string, string>>} */
export const OPERATIONS = {
  I: {
    add: "(a + b) | 0",
    sub: "(a - b) | 0",
    mul: "Math.imul(a, b)",
    div: "(a / b) | 0",
    rem: "(a % b) | 0",
    neg: "-a | 0",
    shl: "a << b",
    shr: "a >> b",
    ushr: "(a >>> b) | 0",
    and: "a & b",
    or: "a | b",
    xor: "a ^ b",
    "2l": "BigInt(a)",
    "2f": "Math.fround(a)",
    "2d": "a",
    "2b": "(a << 24) >> 24",
    "2c": "a & 0xffff",
    "2s": "(a << 16) >> 16",
  },
  J: {
    add: "wrapLong(a + b)",
    sub: "wrapLong(a - b)",
    mul: "wrapLong(a * b)",
    div: "wrapLong(a / b)",
    rem: "a % b",
    neg: "wrapLong(-a)",
    shl: "wrapLong(a << BigInt(b & 63))",
    shr: "a >> BigInt(b & 63)",
    ushr: "wrapLong(BigInt.asUintN(64, a) >> BigInt(b & 63))",
    and: "a & b",
    or: "a | b",
    xor: "a ^ b",
    cmp: "compare(a, b)",
    "2i": "Number(BigInt.asIntN(32, a))",
    "2f": "longToFloat(a)",
    "2d": "Number(a)",
  },
  F: {
    add: "Math.fround(a + b)",
    sub: "Math.fround(a - b)",
    mul: "Math.fround(a * b)",
    div: "Math.fround(a / b)",
    rem: "a % b",
    neg: "-a",
    cmpl: "compare(a, b, -1)",
    cmpg: "compare(a, b, 1)",
    "2i": "toInt(a)",
    "2l": "toLong(a)",
    "2d": "a",
  },
  D: {
    add: "a + b",
    sub: "a - b",
    mul: "a * b",
    div: "a / b",
    rem: "a % b",
    neg: "-a",
    cmpl: "compare(a, b, -1)",
    cmpg: "compare(a, b, 1)",
    "2i": "toInt(a)",
    "2l": "toLong(a)",
    "2f": "Math.fround(a)",
  },
};
