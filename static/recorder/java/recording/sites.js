// The tables that an instrumented program's hooks refer to by number: its sites and its local variables.
import { all, descendants, has, isClass, isDeclared, isStatement, nameOf, part, targetOf } from "../compiler/syntax.js";

/**
 * @typedef {import("../compiler/syntax.js").Node} Node
 * @typedef {import("../../sites.js").Site & {member?: boolean}} Site
 * @typedef {{name: string, start: number, end: number}} Variable A local variable, and the text in which it lives.
 */

/** @type {[RegExp, string][]} */
const KINDS = [
  [/^((enhanced_)?for|while|do)_statement$/, "loop"],
  [/^(if|switch)_statement$/, "if"],
  [/^(break|continue)_statement$/, "jump"],
  [/^throw_statement$/, "raise"],
  [/^return_statement$/, "return"],
];
// These calls need no search for changes: the methods make none, and the program's own methods record theirs.
const HARMLESS =
  /^[^.]+$|^(Math|System\.out)\.|\.(contains|containsKey|equals|get|size|length|charAt|isEmpty|indexOf|stream|(any|all|none)Match)$/;

export class Sites {
  /** @type {Site[]} */
  table = [{ kind: "function", line: 0 }];
  starts = [0];
  /** For each site, the variables that it assigns, or undefined if it may change anything. @type {(string[] | undefined)[]} */
  assigned = [undefined];
  /** @type {Variable[]} */
  variables = [];
  /** For each test with == or !=, each side's site, or its text if it is between quotes. @type {Map<number, (number | string | undefined)[]>} */
  sides = new Map();
  /** The static fields, with their classes' names and their declarations' sites. @type {{owner: string, name: string, site: number}[]} */
  statics = [];
  #source;
  #classNames;

  /** @param {import("../compiler/source.js").Source} source */
  constructor(source) {
    this.#source = source;
    const nodes = descendants(source.tree);
    this.#classNames = new Set(nodes.filter(isClass).map(nameOf));
    for (const node of nodes.filter((each) => each.kind === "field_declaration" && has(each, "static"))) {
      const [site, names] = [this.addStatement(node, 0, () => false), all(node, "declarator").map(nameOf)];
      const owner = nameOf(nodes.findLast((each) => isClass(each) && each.start < node.start && node.start < each.end));
      this.statics.push(...names.map((name) => ({ owner, name, site })));
    }
  }

  /**
   * Returns a name such as `game.board` for the variable that an expression is or is a part of, or nothing.
   * A field goes by its own name, without `this` or its class in front.
   * @param {Node | undefined} node
   * @returns {string}
   */
  dotted(node) {
    if (node?.kind === "identifier") return this.#classNames.has(node.text) ? "" : node.text;
    if (node?.kind === "array_access") return this.dotted(part(node, "array"));
    if (node?.kind !== "field_access" && node?.kind !== "method_invocation") return "";
    return [this.dotted(part(node, "object")), (part(node, "field") ?? part(node, "name"))?.text].filter(Boolean).join(".");
  }

  /** @type {(node: Node, parent: number, name: string) => number} */
  addFunction(node, parent, name) {
    // A method's first line is the one with its name, and not an annotation above that.
    const { start } = node.parts.find(({ kind }) => kind !== "modifiers") ?? node;
    return this.#add(start, node.end, { kind: "function", parent, text: name || "(callback)" }, []);
  }

  /**
   * @param {Node} node a statement, a field's declaration, or the expression that a lambda returns
   * @param {number} parent
   * @param {(target: Node) => boolean} isLocal
   */
  addStatement(node, parent, isLocal) {
    const nodes = header(node);
    const targets = nodes.flatMap((each) => targetOf(each) ?? []);
    const [declared, assigned] = [nodes.filter(isDeclared), targets].map((names) => names.map((name) => this.dotted(name)));
    const mayChange = (/** @type {Node} */ each) =>
      each.kind === "object_creation_expression" || (each.kind === "method_invocation" && !HARMLESS.test(this.dotted(each)));
    const kind =
      node.parent?.kind === "lambda_expression"
        ? "return"
        : (KINDS.find(([pattern]) => pattern.test(node.kind))?.[1] ?? "statement");
    const body = node.kind === "do_statement" ? undefined : (part(node, "consequence") ?? part(node, "body"));
    const site = {
      kind,
      parent,
      reads: this.#reads(nodes),
      writes: [...new Set([...declared, ...assigned])],
      each: node.kind === "enhanced_for_statement",
    };
    return this.#add(
      node.start,
      body?.start ?? node.end,
      site,
      targets.every(isLocal) && !nodes.some(mayChange) ? assigned : undefined,
    );
  }

  /** @type {(kind: "test" | "operand", node: Node, parent: number, lookup?: {keyOf: string, member?: boolean}) => number} */
  addExpression(kind, node, parent, lookup) {
    return this.#add(
      node.start,
      node.end,
      { kind, parent, text: node.text.replace(/\s+/g, " "), reads: this.#reads(header(node)), ...lookup },
      [],
    );
  }

  /** @param {Node[]} nodes */
  #reads(nodes) {
    // The name after a dot is no variable by itself.
    return [...new Set(nodes.filter(({ role }) => role !== "field" && role !== "name").map((node) => this.dotted(node)))].filter(
      Boolean,
    );
  }

  /** @type {(start: number, end: number, site: Omit<Site, "line">, assigned: string[] | undefined) => number} */
  #add(start, end, site, assigned) {
    const { line, from } = this.#source.position(start);
    const firstLine = this.#source.written
      .slice(start, end)
      .split("\n")[0]
      .replace(/\s+\/[/*].*/, "")
      .trimEnd();
    this.starts.push(start);
    this.assigned.push(assigned);
    const text = (site.text ?? firstLine.replace(/;$/, "")).slice(0, 200);
    return this.table.push({ ...site, text, line, from, to: from + firstLine.length }) - 1;
  }
}

/** Lists the nodes of a statement, without those of the statements and functions inside it. @param {Node} node */
function header(node) {
  const isOwn = (/** @type {Node} */ each) =>
    each.role === "init" || !(isStatement(each) || /^(lambda_expression|class_body|switch_block|catch_clause)$/.test(each.kind));
  return descendants(node, isOwn);
}
