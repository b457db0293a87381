// Finds the lambdas that return nothing. The hooks turn `x -> f(x)` into a block, and only javac can tell whether that needs a return.
import { ClassFile } from "../classfile.js";
import { descendants, part } from "../compiler/syntax.js";

const [OPEN, CLOSE] = ["/*$body ", "/*$end*/"];

/**
 * Javac makes a method of each lambda, and of some method references. The program is compiled with each
 * of their bodies on lines of its own, so that the first line of such a method shows whose it is.
 * @param {import("../compiler/javac.js").Javac} javac
 * @param {import("../compiler/source.js").Source} source
 * @returns {Promise<Set<number>>} where their bodies start
 */
export async function findVoidLambdas(javac, source) {
  const nodes = descendants(source.tree);
  const bodies = nodes.flatMap((node) => (node.kind === "lambda_expression" && part(node, "body")) || []);
  if (bodies.every(({ kind }) => kind === "block")) return new Set();
  const text = source.text();
  for (const { start, end } of [...bodies, ...nodes.filter(({ kind }) => kind === "method_reference")]) {
    text.appendRight(start, `\n${OPEN}${start}*/`).prependLeft(end, `\n${CLOSE}`);
  }
  /** @type {number[]} */
  const open = [];
  const owners = String(text)
    .split("\n")
    .map((line) => {
      if (line.startsWith(OPEN)) open.push(Number.parseInt(line.slice(OPEN.length), 10));
      if (line.startsWith(CLOSE)) open.pop();
      return open[open.length - 1];
    });
  const { classes } = await javac.compile({ [source.path]: String(text) });
  const firstLines = [...classes.values()].flatMap((bytes) => {
    const file = new ClassFile(bytes);
    const voids = file.methods.filter(({ name, descriptor }) => name.startsWith("lambda$") && descriptor.endsWith("V"));
    return voids.map((method) => [...file.codeOf(method).lines.values()][0]);
  });
  return new Set(firstLines.map((line) => owners[line - 1]));
}
