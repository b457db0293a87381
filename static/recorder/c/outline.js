// Lists what Go needs to find how a program starts.
import { callOf, functionsOf, requiredBy } from "./driver.js";
import { calleeOf, descendants, isFunction, nameOf, parametersOf } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */

/**
 * @param {Node[]} declarations
 * @param {import("./source.js").Source} source
 */
export function outline(declarations, source) {
  const functions = functionsOf(declarations);
  const lists = declarations.flatMap((node) => descendants(node)).filter(({ kind }) => kind === "InitListExpr");
  return {
    functions: functions.map((member) => ({
      name: member.node.name,
      class: member.owner?.name ?? "",
      constructor: member.node.kind === "CXXConstructorDecl",
      unfit: !callOf(member, functions),
      parameters: parametersOf(member.node).map(({ name }) => name ?? ""),
      required: requiredBy(member.node),
      uses: mentions(member.node).filter(
        (name) => !descendants(member.node).some((own) => own.name === name && own.kind.endsWith("VarDecl")),
      ),
    })),
    numbers: numbers(source),
    lengths: lists.map(({ inner }) => inner.filter(({ kind }) => kind !== "ImplicitValueInitExpr").length),
    statements: declarations.map(summarise),
  };
}

/**
 * The function main counts as the statement that starts the program.
 * @param {Node} node
 */
function summarise(node) {
  const isMain = isFunction(node) && node.name === "main";
  const readsArguments = isMain && parametersOf(node)[1]?.isUsed;
  return {
    defines: !isMain && node.kind !== "VarDecl",
    runs: isMain,
    sets: node.name ? [node.name] : [],
    mentions: [...mentions(node), ...(readsArguments ? ["argv"] : [])],
  };
}

/** @param {Node} tree */
function mentions(tree) {
  return [...new Set(descendants(tree).flatMap((node) => [nameOf(node), calleeOf(node)]))].filter(Boolean);
}

/**
 * Lists the whole numbers, each with the variable or the function that it is given to. They are taken
 * from the text, since the tree has none of those in a #define or in the length of an array.
 * @param {import("./source.js").Source} source
 */
function numbers(source) {
  const { code } = source;
  return [...code.matchAll(/(?<![\w.])(0|[1-9]\d{0,2})(?![\w.'])/g)].map(({ index, 0: digits }) => {
    const [before, after] = [code.slice(Math.max(index - 200, 0), index), code.slice(index + digits.length)];
    const variable =
      (/^[ \t)]*(\n|$)/.test(after) && /#\s*define\s+(\w+)[\s(]+$/.exec(before)?.[1]) ||
      (/^\s*[;,)}]/.test(after) && /(\w+)\s*(?:=|\{)\s*$/.exec(before)?.[1]);
    // A variable that is made as in `Board board(8)` gives the number to its class.
    const [, type, callee] = (/^\s*[,)]/.test(after) && /(?:\b([A-Z]\w*)\s+)?(\w+)\s*\((?:[^()]*,)?\s*$/.exec(before)) || [];
    const { line, from } = source.position(index);
    return { value: Number(digits), line, from, to: from + digits.length, variable: variable || "", function: type ?? callee };
  });
}
