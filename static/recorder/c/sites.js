// The tables that an instrumented program's hooks refer to by number: its sites, its variables and its checks.
import { bare, calleeOf, header, mayChange, nameOf, operatorOf, partsOf, targetOf } from "./tree.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {import("../sites.js").Site & {member?: boolean, indirect?: Record<string, string>}} Site
 * @typedef {object} Variable
 * @property {string} name
 * @property {import("./types.js").Type | undefined} type
 * @property {number} line
 * @property {number} start the part of the unit in which it lives
 * @property {number} end
 * @property {boolean} isBlock whether it has memory of its own, unlike a reference
 * @property {boolean} startsUnset
 * @typedef {{line: number, text: string, isRead?: boolean, isWritten?: boolean, isString?: boolean, holdsBits?: boolean, user?: string}} Check
 *   The text is that of the array, pointer or variable, between the backticks that mark code in a message.
 * @typedef {object} Details What the hooks need to know of a site, and Go does not.
 * @property {string} [shownAs] the type in which to show a noted value
 * @property {string[]} [ignores] the functions whose result a statement does not use
 * @property {string} [returns] the function whose result a statement only passes on
 * @property {boolean} [givesValue] whether a statement returns something
 * @property {boolean} [pauses] whether a statement only waits for a key
 */

const KINDS = { IfStmt: "if", SwitchStmt: "if", ReturnStmt: "return", BreakStmt: "jump", ContinueStmt: "jump", GotoStmt: "jump" };
const PRINTS = /^(printf|puts|putchar|operator<<)$/;

export class Sites {
  /** @type {Site[]} */
  table = [{ kind: "function", line: 0 }];
  starts = [0];
  /** For each site, the variables that it assigns, or undefined if it may change anything. @type {(string[] | undefined)[]} */
  assigned = [[]];
  /** @type {Details[]} */
  details = [{}];
  /** @type {Variable[]} */
  variables = [];
  /** @type {Check[]} */
  checks = [];
  #unit;
  #declarations;

  /**
   * @param {import("./unit.js").Unit} unit
   * @param {Map<string, Node>} declarations the program's, by their ids
   */
  constructor(unit, declarations) {
    this.#unit = unit;
    this.#declarations = declarations;
  }

  /** @type {(node: Node, parent: number, name: string) => number} */
  addFunction(node, parent, name) {
    return this.#add(node.start, node.end, { kind: "function", parent, text: name || "(callback)", indirect: {} }, []);
  }

  /** @type {(body: Node, parent: number) => number} */
  addClosingBrace(body, parent) {
    return this.#add(body.end - 1, body.end, { kind: "statement", parent }, []);
  }

  /** @type {(node: Node, parent: number) => number} */
  addStatement(node, parent) {
    const nodes = header(node).filter((part) => !part.isImplicit);
    const { first, step, bodies } = partsOf(node);
    const targets = nodes.map(targetOf).filter((target) => target !== undefined);
    const declared = nodes.filter(({ kind }) => kind === "VarDecl" || kind === "BindingDecl").map(({ name }) => name);
    const isLocal = nodes.every((part) => this.#changesOnlyLocals(part));
    const kind = /^(For|CXXForRange|While|Do)Stmt$/.test(node.kind) ? "loop" : (Reflect.get(KINDS, node.kind) ?? "statement");
    const writes = [...new Set([...declared, ...targets.map(nameOf)])].filter(isName);
    const site = { kind, parent, reads: reads(nodes), writes, each: node.kind === "CXXForRangeStmt" };
    const end = bodies.length > 0 && node.kind !== "DoStmt" ? bodies[0].start : node.end;
    const ignores = [node, first, step].flatMap((part) => (part ? ignoredCalls(part) : []));
    const returns = node.kind === "ReturnStmt" && node.inner[0] ? calleeOf(bare(node.inner[0])) : undefined;
    const pauses =
      ignores.some((name) => /^(_?getch(e|ar)?|f?getc|get|ignore)$/.test(name)) && bare(node).inner.length <= 3 && !targets[0];
    return this.#add(node.start, end, site, isLocal ? targets.map(nameOf) : undefined, {
      ignores,
      returns,
      pauses,
      givesValue: returns !== undefined,
    });
  }

  /** @type {(kind: string, node: Node, parent: number, shownAs: string, lookup?: {keyOf: string, member: boolean}) => number} */
  addExpression(kind, node, parent, shownAs, lookup) {
    const text = this.#unit.written(node.start, node.end)?.text.replace(/\s+/g, " ");
    return this.#add(node.start, node.end, { kind, parent, text, reads: reads(header(node)), ...lookup }, [], { shownAs });
  }

  /** @type {(node: Node, more?: Partial<Check>) => number} */
  addCheck(node, more) {
    const { line = 0, text = "" } = this.#unit.written(node.start, node.end) ?? {};
    return this.checks.push({ line, text: `\`${text.replace(/\s+/g, " ").slice(0, 60)}\``, ...more }) - 1;
  }

  /**
   * The program's own functions record their changes themselves, and printing changes no variable.
   * @param {Node} node
   */
  #changesOnlyLocals(node) {
    const target = targetOf(node);
    if (target) {
      const variable = this.#declarations.get(bare(target).referencedDecl?.id);
      return variable !== undefined && !variable.storageClass && !variable.type.qualType.endsWith("&");
    }
    const callee = node.kind.endsWith("CallExpr") ? bare(node.inner[0]) : undefined;
    return (
      !mayChange(node) ||
      PRINTS.test(calleeOf(node)) ||
      this.#declarations.has(callee?.referencedDecl?.id ?? callee?.referencedMemberDecl)
    );
  }

  /** @type {(start: number, end: number, site: Omit<Site, "line">, assigned: string[] | undefined, details?: Details) => number} */
  #add(start, end, site, assigned, details = {}) {
    const { line = 0, from = 0, text = "" } = this.#unit.written(start, end) ?? {};
    const firstLine = text
      .split("\n")[0]
      .replace(/\s+\/[/*].*/, "")
      .trimEnd();
    this.starts.push(start);
    this.assigned.push(assigned);
    this.details.push(details);
    return (
      this.table.push({
        ...site,
        text: (site.text ?? firstLine.replace(/;$/, "")).slice(0, 200),
        line,
        from,
        to: from + firstLine.length,
      }) - 1
    );
  }
}

/**
 * The names that start with two underscores are the compiler's or ours.
 * @param {string} name
 */
export function isName(name) {
  return Boolean(name) && !name.startsWith("__");
}

/** @param {Node[]} nodes */
function reads(nodes) {
  return [...new Set(nodes.filter(({ kind }) => kind === "DeclRefExpr" || kind === "MemberExpr").map(nameOf))].filter(isName);
}

/**
 * Returns the functions that an expression calls only for what they do, given that its own value is not used.
 * @param {Node} dressed
 * @returns {string[]}
 */
function ignoredCalls(dressed) {
  const node = bare(dressed);
  if (node.kind === "CStyleCastExpr" || operatorOf(node) === ",") return node.inner.flatMap(ignoredCalls);
  if (node.kind === "ConditionalOperator" || /^(&&|\|\|)$/.test(operatorOf(node)))
    return node.inner.slice(1).flatMap(ignoredCalls);
  return calleeOf(node) ? [calleeOf(node)] : [];
}
