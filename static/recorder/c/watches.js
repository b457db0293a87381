// Writes the statements that start to follow a program's variables.
import { isName } from "./sites.js";
import { descendants, nameOf, parametersOf, startsUnset, typeOf } from "./tree.js";
import { Types } from "./types.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {{owner: number, block: {start: number, end: number}}} Scope The site of a function, and the text in which a variable lives.
 */

export class Watches {
  /** For each variable, a use of it. The type of a use has no aliases or references in it. @type {Map<string, Node>} */
  #uses = new Map();
  /** The names whose address is taken. @type {Set<string>} */
  #pointedAt = new Set();
  #unit;
  #sites;
  #declarations;

  /**
   * @param {import("./unit.js").Unit} unit
   * @param {import("./sites.js").Sites} sites
   * @param {Map<string, Node>} declarations
   * @param {Node[]} program the top-level declarations of one copy
   */
  constructor(unit, sites, declarations, program) {
    this.#unit = unit;
    this.#sites = sites;
    this.#declarations = declarations;
    this.types = new Types(program);
    for (const node of program.flatMap((top) => descendants(top))) {
      if (node.referencedDecl && !/^(auto|<dependent)/.test(typeOf(node))) this.#uses.set(node.referencedDecl.id, node);
      if (node.kind === "UnaryOperator" && node.opcode === "&") this.#pointedAt.add(nameOf(node.inner[0]));
    }
  }

  /** @type {(node: Node, scope: Scope, isUnset?: boolean) => string} */
  variable(node, { owner, block }, isUnset = false) {
    const { name } = node;
    const typeName = typeOf(this.#uses.get(node.id) ?? node);
    const type = this.types.named(typeName);
    if (!isName(name) || !type || type.kind === "code") return "";
    // One of the names in `auto [r, c]` has no type of its own.
    const isReference = /&$|\(&\)/.test(node.type?.qualType ?? "&");
    const { indirect } = this.#sites.table[owner];
    if (indirect && node.type && (isReference || type.kind === "pointer")) indirect[name] = isReference ? "reference" : "pointer";
    const isBlock = !isReference && (node.kind !== "FieldDecl" || type.kind === "array");
    const line = this.#unit.written(node.start, node.end)?.line ?? 0;
    const number =
      this.#sites.variables.push({ name, type, line, start: block.start, end: block.end, isBlock, startsUnset: isUnset }) - 1;

    const inClass = this.#declarations.get(node.parentDeclContextId)?.name;
    const reached = inClass ? `${inClass}::${name}` : node.parent.kind === "TranslationUnitDecl" ? `__nq_global ${name}` : name;
    // The lengths in a type such as int[n][n] are known only when the program runs.
    const levels = /\[[^\]]*[^\d\]][^\]]*\]/.test(typeName) ? typeName.split(/\[|\(\*/).length - 1 : 0;
    const inner = [1, 2].map((level) => (level <= levels ? `sizeof ${"*".repeat(level)}${reached}` : 0));
    // Unless the run is recorded, only the variables that a pointer can reach or that lack a value need following.
    const isGuarded = isUnset || (isBlock && (type.kind === "array" || type.fields || this.#pointedAt.has(name)));
    return `${isGuarded ? "" : "if (__nq_recording) "}__nq_watch(${number}, &${reached}, sizeof ${reached}, ${inner});`;
  }

  /**
   * Follows a function's parameters. A method's members are shown among them, by the names that it uses for them.
   * @type {(node: Node, scope: Scope) => string}
   */
  entered(node, scope) {
    const parameters = parametersOf(node);
    const isStatic = (this.#declarations.get(node.previousDecl) ?? node).storageClass === "static";
    const hasMembers = /^CXX(Method|Constructor)Decl$/.test(node.kind) && !node.isLambda && !isStatic;
    const members = hasMembers ? (this.#declarations.get(node.parentDeclContextId) ?? node.parent).inner : [];
    const fields = members.filter(
      (field) => field.kind === "FieldDecl" && !field.isBitfield && !parameters.some(({ name }) => name === field.name),
    );
    const isSet = (/** @type {Node} */ field) =>
      node.inner.some((given) => given.delegatingInit || given.anyInit?.id === field.id);
    return [
      ...parameters.map((parameter) => this.variable(parameter, scope)),
      ...fields.map((field) => this.variable(field, scope, node.kind === "CXXConstructorDecl" && !isSet(field))),
    ].join("");
  }

  /**
   * Follows what a statement declares, if anything.
   * @type {(statement: Node | undefined, scope: Scope) => string}
   */
  declared(statement, scope) {
    const declared = statement?.kind === "DeclStmt" ? statement.inner : [];
    const used = declared.flatMap((node) => descendants(node)).map((node) => node.referencedDecl?.id);
    const isVariable = (/** @type {Node} */ { kind, storageClass, id }) =>
      (kind === "VarDecl" && storageClass !== "extern") || (kind === "BindingDecl" && this.#uses.has(id));
    // The hook comes after the whole statement. In `int n, read = scanf("%d", &n)`, n has a value by then.
    return declared
      .flatMap((node) => (node.kind === "DecompositionDecl" ? node.inner : [node]))
      .filter(isVariable)
      .map((node) => this.variable(node, scope, startsUnset(node) && !used.includes(node.id)))
      .join("");
  }
}
