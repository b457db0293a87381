// Parses Java with tree-sitter, to find the places for hooks. Whether a program is valid is for javac alone to say.
import { Language, Parser } from "web-tree-sitter";

/**
 * @typedef {object} Node
 * @property {string} kind
 * @property {string | null} role what it is to its parent, such as "condition"
 * @property {number} start
 * @property {number} end
 * @property {string} text
 * @property {Node[]} parts its children, without keywords, punctuation and comments
 * @property {string[]} words its keywords and punctuation
 * @property {Node} [parent]
 */

/** @type {Parser} */
let parser;

/** @type {(runtime: Uint8Array, grammar: Uint8Array) => Promise<void>} */
export async function startParser(runtime, grammar) {
  await Parser.init(/** @type {any} */ ({ wasmBinary: runtime, locateFile: () => "" }));
  parser = new Parser().setLanguage(await Language.load(grammar));
}

/** @param {string} text */
export function parse(text) {
  const tree = /** @type {import("web-tree-sitter").Tree} */ (parser.parse(text));
  const cursor = tree.walk();
  /** @type {(parent?: Node) => Node} */
  function read(parent) {
    const { nodeType, currentFieldName: role, startIndex: start, endIndex: end } = cursor;
    const kind = nodeType === "switch_expression" && parent && holdsStatement(parent, role) ? "switch_statement" : nodeType;
    /** @type {Node} */
    const node = { kind, role, start, end, text: text.slice(start, end), parts: [], words: [], parent };
    if (!cursor.gotoFirstChild()) return node;
    do {
      if (!cursor.nodeIsNamed && !/^(body|consequence|alternative)$/.test(cursor.currentFieldName ?? ""))
        node.words.push(cursor.nodeType);
      else if (!cursor.nodeType.endsWith("comment")) node.parts.push(read(node));
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  }
  try {
    return read();
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/** The grammar has one kind for a switch, whether it is a statement or an expression. @type {(parent: Node, role: string | null) => boolean} */
function holdsStatement({ kind, parent }, role) {
  if (kind === "expression_statement") return parent?.kind !== "switch_rule";
  return (
    /^(block|constructor_body|switch_block_statement_group|labeled_statement)$/.test(kind) ||
    (kind.endsWith("_statement") && /^(body|consequence|alternative)$/.test(role ?? ""))
  );
}

/** Returns the parts of a node that have a role or a kind. @type {(node: Node | undefined, name: string) => Node[]} */
export const all = (node, name) => node?.parts.filter(({ role, kind }) => role === name || kind === name) ?? [];

/** @type {(node: Node | undefined, name: string) => Node | undefined} */
export const part = (node, name) => all(node, name)[0];

/**
 * Lists a node and all below it, in the order of the text.
 * @type {(node: Node, enters?: (node: Node) => boolean, found?: Node[]) => Node[]}
 */
export function descendants(node, enters = () => true, found = []) {
  found.push(node);
  for (const each of node.parts) if (enters(each)) descendants(each, enters, found);
  return found;
}

/** @type {(node: Node | undefined) => string} */
export const nameOf = (node) =>
  (node?.kind === "identifier" ? node : part(part(node, "variable_declarator") ?? node, "name"))?.text ?? "";

/** @type {(node: Node, modifier: string) => boolean} */
export const has = (node, modifier) => part(node, "modifiers")?.words.includes(modifier) ?? false;

/** @param {Node} node */
export const isClass = ({ kind }) => /^(class|record|enum|interface)_declaration$/.test(kind);

/** @param {Node} node */
export const isMethod = ({ kind }) => /^(method|(compact_)?constructor)_declaration$/.test(kind);

/** @param {Node} node */
export const isStatement = ({ kind }) => /_statement$|^(block|local_variable_declaration)$/.test(kind);

/** Reports whether a node is the name that a declaration gives to a variable. @param {Node} node */
export const isDeclared = ({ role, parent }) =>
  role === "name" && /^(variable_declarator|formal_parameter|enhanced_for_statement)$/.test(parent?.kind ?? "");

/** Lists the parameters of a method or a lambda. @type {(node: Node) => Node[]} */
export function parametersOf(node) {
  const list = part(node, "parameters");
  return list?.kind === "identifier" ? [list] : (list?.parts.filter(({ kind }) => kind !== "receiver_parameter") ?? []);
}

/** @type {(node: Node) => Node} */
export const withoutBrackets = (node) => (node.kind === "parenthesized_expression" ? withoutBrackets(node.parts[0]) : node);

/** Returns the variable that an assignment, a ++ or a -- writes to. @type {(node: Node) => Node | undefined} */
export const targetOf = (node) =>
  /^(assignment|update)_expression$/.test(node.kind) ? withoutBrackets(node.parts[0]) : undefined;
