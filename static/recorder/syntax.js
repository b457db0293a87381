// Questions about a program's syntax tree.
import { parse } from "acorn";
import { full } from "acorn-walk";

/** @typedef {import("acorn").AnyNode} Node */

/** @param {string} source */
export function parseProgram(source) {
  const allowances = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true };
  const sourceType = /^\s*(import|export)\b[^(]/m.test(source) ? "module" : "script";
  return parse(source, { ecmaVersion: "latest", locations: true, sourceType, ...allowances });
}

/**
 * @param {Node | null | undefined} node
 * @returns {node is import("acorn").FunctionDeclaration | import("acorn").FunctionExpression | import("acorn").ArrowFunctionExpression}
 */
export function isFunction(node) {
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/.test(node?.type ?? "");
}

/**
 * Returns a node's children, in the order of the text.
 * @param {Node} node
 * @returns {Node[]}
 */
export function children(node) {
  const nodes = [];
  for (const field of Object.values(node)) {
    for (const child of Array.isArray(field) ? field : [field]) if (typeof child?.type === "string") nodes.push(child);
  }
  return nodes.sort((a, b) => a.start - b.start);
}

/**
 * Returns a statement's nodes, without those of the statements and functions inside it.
 * @param {Node} node
 * @returns {Node[]}
 */
export function header(node) {
  const parts = children(node).filter((child) => !isFunction(child) && !/Statement$|^SwitchCase$|^Class/.test(child.type));
  return [node, ...parts.flatMap(header)];
}

/**
 * Returns the name that an expression starts from: this.board for this.board[r][c], or else nothing.
 * @param {Node} node
 * @returns {string}
 */
export function dotted(node) {
  if (node.type === "ThisExpression") return "this";
  if (node.type === "PrivateIdentifier") return `#${node.name}`;
  if (node.type !== "MemberExpression") return node.type === "Identifier" ? node.name : "";
  const owner = dotted(node.object);
  const isField = owner && !node.computed && !(node.object.type === "MemberExpression" && node.object.computed);
  return isField ? `${owner}.${dotted(node.property)}` : owner;
}

/**
 * Returns what a pattern, such as [r, c], assigns to.
 * @param {Node} pattern
 * @returns {Node[]}
 */
export function targets(pattern) {
  if (pattern.type === "AssignmentPattern") return targets(pattern.left);
  if (pattern.type === "Property") return targets(pattern.value);
  if (pattern.type === "VariableDeclarator") return targets(pattern.id);
  return /Pattern$|^RestElement$|^VariableDeclaration$/.test(pattern.type) ? children(pattern).flatMap(targets) : [pattern];
}

/** @param {Node} node */
export function assignedBy(node) {
  if (node.type === "AssignmentExpression" || node.type === "ForOfStatement" || node.type === "ForInStatement")
    return targets(node.left);
  if (node.type === "UpdateExpression" || (node.type === "UnaryExpression" && node.operator === "delete")) return [node.argument];
  return node.type === "VariableDeclarator" ? targets(node) : [];
}

/** @param {Node} tree */
export function descendants(tree) {
  /** @type {Node[]} */
  const nodes = [];
  full(tree, (node) => nodes.push(node));
  return nodes;
}

/**
 * Returns every name and property in a tree.
 * @param {Node} tree
 */
export function mentions(tree) {
  const named = descendants(tree).map((node) => (node.type === "MemberExpression" ? node.property : node));
  return new Set(named.flatMap((node) => (node.type === "Identifier" ? [node.name] : [])));
}

/** @param {Node} tree */
export function declaredNames(tree) {
  const patterns = descendants(tree).flatMap(
    /** @returns {Node[]} */ (node) => (isFunction(node) ? node.params : node.type === "VariableDeclarator" ? [node] : []),
  );
  return new Set(patterns.flatMap(targets).map(dotted));
}

/**
 * Returns the names that `var` declares in a function or a program. They exist from its start.
 * @param {Node} node
 * @returns {string[]}
 */
export function hoisted(node) {
  const own = node.type === "VariableDeclaration" && node.kind === "var" ? targets(node).map(dotted) : [];
  return [...own, ...children(node).flatMap((child) => (isFunction(child) ? [] : hoisted(child)))];
}

/**
 * Returns the functions and classes that a top-level statement defines, by name.
 * @param {Node} node
 * @returns {[string, Node][]}
 */
export function definitions(node) {
  /** @type {(name: Node | null | undefined, value: Node | null | undefined) => [string, Node][]} */
  const named = (name, value) =>
    name?.type === "Identifier" && value && /Function|Class/.test(value.type) ? [[name.name, value]] : [];
  if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
    return node.declaration ? definitions(node.declaration) : [];
  }
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(({ id, init }) => named(id, init));
  if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
    return named(node.expression.left, node.expression.right);
  }
  return node.type === "FunctionDeclaration" || node.type === "ClassDeclaration" ? named(node.id, node) : [];
}
