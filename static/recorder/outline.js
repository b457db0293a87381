// Lists what Go needs to find how a program starts.
import { assignedBy, children, declaredNames, definitions, descendants, dotted, header, isFunction, mentions } from "./syntax.js";

/** @typedef {import("acorn").AnyNode} Node */

/** @param {import("acorn").Program} tree */
export function outline(tree) {
  const nodes = descendants(tree);
  return {
    functions: tree.body.flatMap(definitions).flatMap(([name, node]) => describe(name, node, "")),
    numbers: nodes.flatMap(numbers),
    lengths: nodes.flatMap((node) => (node.type === "ArrayExpression" ? [node.elements.length] : [])),
    statements: tree.body.map(summarise),
  };
}

/** @param {Node} node */
function summarise(node) {
  const defined = definitions(node).map(([name]) => name);
  const names = mentions(node);
  return {
    line: node.loc?.start.line,
    from: node.loc?.start.column,
    lastLine: node.loc?.end.line,
    to: node.loc?.end.column,
    defines: defined.length > 0 || (node.type === "ExpressionStatement" && names.has("prototype")),
    runs: descendants(node).some(({ type }) => type === "CallExpression" || type === "NewExpression"),
    sets: [...defined, ...header(node).flatMap(assignedBy).map(dotted)],
    mentions: [...names],
  };
}

/**
 * Describes a function, or the methods of a class.
 * @param {string} name
 * @param {Node} node
 * @param {string} owner
 * @returns {object[]}
 */
function describe(name, node, owner) {
  if (node.type === "ClassDeclaration" || node.type === "ClassExpression") {
    const methods = node.body.body.filter((member) => member.type === "MethodDefinition");
    return methods.flatMap(({ key, value }) => (key.type === "Identifier" ? describe(key.name, value, name) : []));
  }
  if (!isFunction(node)) return [];
  const own = declaredNames(node);
  return [
    {
      name,
      class: owner,
      constructor: name === "constructor",
      parameters: node.params.map((parameter) => dotted(parameter.type === "AssignmentPattern" ? parameter.left : parameter)),
      required: node.params.filter((parameter) => parameter.type !== "AssignmentPattern").length,
      uses: [...mentions(node.body)].filter((used) => !own.has(used)),
    },
  ];
}

/**
 * Lists the whole numbers among a node's children, each with the variable or the function that it is given to.
 * @param {Node} parent
 */
function numbers(parent) {
  return children(parent).flatMap((node) => {
    if (node.type !== "Literal" || !Number.isInteger(node.value) || Number(node.value) >= 1000 || !node.loc) return [];
    return [
      { value: node.value, line: node.loc.start.line, from: node.loc.start.column, to: node.loc.end.column, ...receiver(parent) },
    ];
  });
}

/** @param {Node} parent */
function receiver(parent) {
  switch (parent.type) {
    case "VariableDeclarator":
      return { variable: dotted(parent.id) };
    case "AssignmentExpression":
    case "AssignmentPattern":
      return parent.left.type === "MemberExpression" && parent.left.computed ? {} : { variable: dotted(parent.left) };
    case "CallExpression":
    case "NewExpression":
      return { function: dotted(parent.callee.type === "MemberExpression" ? parent.callee.property : parent.callee) };
    default:
      return {};
  }
}
