// The table of a program's statements and tests, which events refer to by number.
import { assignedBy, children, dotted, header } from "./syntax.js";

/**
 * @typedef {import("acorn").AnyNode} Node
 * @typedef {{kind: string, line: number, from?: number, to?: number, text?: string, parent?: number, reads?: string[], writes?: string[], keyOf?: string, each?: boolean}} Site
 */

// These calls need no search for changes: the methods make none, and the program's own functions record theirs.
const HARMLESS = /^[^.]+$|^(Math|console)\.|\.(has|includes|indexOf|get|join|slice)$/;

export class Sites {
  /** @type {Site[]} */
  table = [{ kind: "function", line: 0 }]; // The program as a whole is on no line.
  /** Where each site starts in the text. */
  starts = [0];
  /**
   * For each site, the variables that it assigns, or undefined if it may change anything.
   * @type {(string[] | undefined)[]}
   */
  assigned = [[]];
  #source;

  /**
   * @param {string} source
   * @param {boolean} isRecorded if not, only each statement's line and kind are needed
   */
  constructor(source, isRecorded) {
    this.isRecorded = isRecorded;
    this.#source = source;
  }

  /**
   * @param {Node} node
   * @param {number} parent
   * @param {string} name
   */
  addFunction(node, parent, name) {
    return this.#add(node, node.end, { kind: "function", parent, text: name || "(callback)" }, []);
  }

  /**
   * @param {Node} node a statement, or the expression that an arrow function returns
   * @param {number} parent
   */
  addStatement(node, parent) {
    if (!this.isRecorded) return this.#add(node, node.start, { kind: kindOf(node) }, []);
    const nodes = header(node);
    const targets = nodes.flatMap(assignedBy);
    const writes = [...new Set(targets.map(dotted))];
    const callsOut = nodes.some((part) => part.type === "CallExpression" && !HARMLESS.test(dotted(part.callee)));
    const isLocal = !callsOut && targets.every((target) => target.type === "Identifier");
    // A declaration's variables are recorded when they are first watched.
    const declares = new Set(nodes.filter((part) => part.type === "VariableDeclarator").flatMap(assignedBy));
    const assigned = targets.filter((target) => !declares.has(target)).map(dotted);

    const kind = kindOf(node);
    const body = children(node).find((child) => child.type.endsWith("Statement"));
    const end = body && node.type !== "DoWhileStatement" ? body.start : node.end;
    const text = this.#source.slice(node.start, end).split("\n")[0].trim().replace(/;$/, "");
    const each = /^For(Of|In)/.test(node.type);
    return this.#add(node, end, { kind, parent, text, reads: reads(nodes), writes, each }, isLocal ? assigned : undefined);
  }

  /**
   * @param {"test" | "operand"} kind
   * @param {Node} node
   * @param {number} parent
   * @param {{keyOf: string, member?: boolean}} [lookup]
   */
  addExpression(kind, node, parent, lookup) {
    const text = this.#source.slice(node.start, node.end).replace(/\s+/g, " ");
    return this.#add(node, node.end, { kind, parent, text, reads: reads(header(node)), ...lookup }, []);
  }

  /**
   * @param {Node} node
   * @param {number} end
   * @param {Omit<Site, "line">} site
   * @param {string[] | undefined} assigned
   */
  #add(node, end, site, assigned) {
    const { line = 1, column = 0 } = node.loc?.start ?? {};
    const length = this.#source.slice(node.start, end).split("\n")[0].trimEnd().length;
    this.starts.push(node.start);
    this.assigned.push(assigned);
    return this.table.push({ ...site, text: site.text?.slice(0, 200), line, from: column, to: column + length }) - 1;
  }
}

/** @param {Node} node */
function kindOf({ type }) {
  if (/^(For|While|DoWhile)/.test(type)) return "loop";
  if (type === "IfStatement" || type === "SwitchStatement") return "if";
  if (type === "BreakStatement" || type === "ContinueStatement") return "jump";
  if (type === "ThrowStatement") return "raise";
  return type === "ReturnStatement" || !/(Statement|Declaration)$/.test(type) ? "return" : "statement";
}

/** @param {Node[]} nodes */
function reads(nodes) {
  return [...new Set(nodes.map(dotted))].filter(Boolean);
}
