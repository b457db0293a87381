// Writes a literal in another way, where this javac would misread it. It runs on TeaVM's String, which drops the
// character after an octal escape, and takes the indent off a text block wrongly.

/** Writes each octal escape as one that is read rightly. A line's end, a quote and a backslash cannot be written with \u. @param {string} literal */
function withoutOctals(literal) {
  return literal.replace(/\\(?:([0-3][0-7]{2}|[0-7]{1,2})|[\s\S])/g, (whole, digits) => {
    if (!digits) return whole;
    const code = Number.parseInt(digits, 8);
    return { 10: "\\n", 13: "\\r", 34: '\\"', 39: "\\'", 92: "\\\\" }[code] ?? `\\u${code.toString(16).padStart(4, "0")}`;
  });
}

/** Writes a text block between single quotation marks, with as many line ends after it as it had. @param {string} block */
function onOneLine(block) {
  const lines = block.slice(0, -3).split("\n").slice(1);
  // The line of the closing marks counts for the indent, even if it is blank.
  const indent = Math.min(...lines.filter((line, i) => line.trim() || i === lines.length - 1).map((line) => line.search(/\S|$/)));
  const text = lines.map((line) => line.slice(indent).trimEnd()).join("\n");
  /** @type {Record<string, string>} */
  const written = { "\\\n": "", "\n": "\\n", '"': '\\"' };
  return `"${text.replace(/\\[\s\S]|["\n]/g, (part) => written[part] ?? part)}"${"\n".repeat(lines.length)}`;
}

/** @param {string} literal a string, a character or a text block */
export function respell(literal) {
  return withoutOctals(/^"""[ \t]*\n[\s\S]*"""$/.test(literal) ? onOneLine(literal) : literal);
}
