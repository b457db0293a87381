// Reads Clang's syntax tree, and answers questions about it.

/**
 * @typedef {{qualType: string, desugaredQualType?: string}} TypeNames
 * @typedef {Record<string, any> & {kind: string, inner: Node[], start: number, end: number, parent: Node}} Node
 *   Beside Clang's fields, a node has its place in the unit. A part that is left out, as in `for (;;)`, has the kind "".
 */

/** Each copy of a program in a unit has this mark: as its namespace in C++, and at the end of its names in C. */
export const COPY_MARKS = /__nq\d+(::)?/g;

/**
 * @param {string} json
 * @param {import("./unit.js").Unit} unit
 * @returns {Node}
 */
export function readTree(json, unit) {
  const root = JSON.parse(json.replace(COPY_MARKS, ""));
  locate(root, root, unit);
  markWhole(root);
  return root;
}

/** @type {(node: Node, parent: Node, unit: import("./unit.js").Unit) => void} */
function locate(node, parent, unit) {
  const { begin = {}, end = {} } = node.range ?? {};
  const last = end.expansionLoc ?? end;
  node.kind ??= "";
  node.parent = parent;
  node.inner ??= node.array_filler ?? [];
  node.start = unit.indexOfByte((begin.expansionLoc ?? begin).offset) ?? -1;
  node.end = unit.indexOfByte(last.offset + last.tokLen) ?? -1;
  // These are set only for a token that comes from a macro.
  [node.firstToken, node.lastToken] = [begin.spellingLoc?.offset, end.spellingLoc?.offset];
  if (end.expansionLoc && !unit.plainMacros.has(unit.text.slice(node.end - last.tokLen, node.end))) {
    node.end = afterArguments(unit.text, node.end);
  }
  for (const child of node.inner) locate(child, node, unit);
}

/** @type {(text: string, index: number) => number} */
function afterArguments(text, index) {
  const tokens = /\s*("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\S)/y;
  tokens.lastIndex = index;
  for (let open = 0, token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (open === 0 && token[1] !== "(") break;
    open += Number(token[1] === "(") - Number(token[1] === ")");
    if (open === 0) return tokens.lastIndex;
  }
  return index;
}

/**
 * Finds the nodes that text can be put around. A node may start or end with a macro, but only if it has all that the macro stands for.
 * @param {Node} node
 */
function markWhole(node) {
  const siblings = operands(node).filter((child) => child.start >= 0 && !child.isImplicit);
  for (const child of node.inner) {
    const at = siblings.indexOf(child);
    const [before, after] = at < 0 ? [] : [siblings[at - 1], siblings[at + 1]];
    const startsAlone = child.start > node.start || (node.startsWhole && child.firstToken === node.firstToken);
    const endsAlone = node.end < 0 || child.end < node.end || (node.endsWhole && child.lastToken === node.lastToken);
    child.startsWhole = child.firstToken === undefined || (startsAlone && !(before && before.end > child.start));
    child.endsWhole = child.lastToken === undefined || (endsAlone && !(after && after.start < child.end));
    child.isWhole = child.start >= 0 && child.startsWhole && child.endsWhole;
    markWhole(child);
  }
}

/**
 * Returns a node's children, but for the function that stands behind an operator.
 * @param {Node} node
 */
export function operands(node) {
  return node.kind === "CXXOperatorCallExpr" ? node.inner.slice(1) : node.inner;
}

/**
 * @param {Node} node
 * @returns {Node[]} the node and all below it
 */
export function descendants(node, found = /** @type {Node[]} */ ([])) {
  found.push(node);
  for (const child of node.inner) descendants(child, found);
  return found;
}

/** @param {Node} node */
function isTransparent({ kind, name, inner }) {
  const isConversion = kind === "MemberExpr" ? name === "operator bool" : inner[0]?.name === "operator bool";
  return isConversion || /^(ImplicitCast|Paren|MaterializeTemporary|CXXBindTemporary)Expr$|^ExprWithCleanups$/.test(kind);
}

/**
 * Returns an expression without its brackets, and without what the compiler has put around it.
 * @param {Node} node
 * @returns {Node}
 */
export function bare(node) {
  return isTransparent(node) ? bare(node.inner[0]) : node;
}

/**
 * Returns the outermost node of which an expression is the bare one.
 * @param {Node} node
 * @returns {Node}
 */
export function dressed(node) {
  return isTransparent(node.parent) ? dressed(node.parent) : node;
}

/**
 * Returns an expression's or a variable's type, with no const or volatile.
 * @param {Node} node
 * @returns {string}
 */
export function typeOf({ type }) {
  return (type?.desugaredQualType ?? type?.qualType ?? "").replace(/\b(const|volatile|(__)?restrict)\b ?/g, "").trim();
}

/** @param {Node} node */
export function isPointer(node) {
  return /\*$|^[^<]*\(\*+\)\[/.test(typeOf(node));
}

/**
 * Reports whether a node is a size_t, a ptrdiff_t or the like. The program's own long has been made a long long by now.
 * @param {Node} node
 */
export function isSize(node) {
  return /^(unsigned )?long$/.test(typeOf(node));
}

/** @param {Node} node */
export function isFunction({ kind }) {
  return /^(Function|CXX(Method|Constructor|Destructor|Conversion))Decl$/.test(kind);
}

/** @param {Node} node a function */
export function bodyOf(node) {
  return node.isImplicit || node.explicitlyDefaulted ? undefined : node.inner.find(({ kind }) => kind === "CompoundStmt");
}

/** @param {Node} node a function */
export function parametersOf(node) {
  return node.inner.filter(({ kind }) => kind === "ParmVarDecl");
}

/** @param {Node} node a function */
export function resultTypeOf(node) {
  const type = typeOf(node);
  return /^auto .* -> (.*)/.exec(type)?.[1] ?? type.slice(0, type.indexOf("(")).trim();
}

/**
 * Returns the operator that an expression applies, whether it is built in or a function, or else nothing.
 * @param {Node} node
 * @returns {string}
 */
export function operatorOf(node) {
  if (node.kind === "ArraySubscriptExpr") return "[]";
  return node.opcode ?? (node.kind === "CXXOperatorCallExpr" ? calleeOf(node).replace("operator", "") : "");
}

/**
 * Returns the name of the function or method that an expression calls, or else nothing.
 * @param {Node} node
 * @returns {string}
 */
export function calleeOf(node) {
  const callee = node.kind.endsWith("CallExpr") ? bare(node.inner[0]) : undefined;
  return callee?.referencedDecl?.name ?? callee?.name ?? callee?.member ?? "";
}

/**
 * Returns the name that an expression starts from: board for this->board[r][c] and for *board, s.rows for s.rows[r], or else nothing.
 * @param {Node} dressedNode
 * @returns {string}
 */
export function nameOf(dressedNode) {
  const node = bare(dressedNode);
  if (node.kind === "DeclRefExpr") return node.referencedDecl.name.startsWith("operator") ? "" : node.referencedDecl.name;
  if (operatorOf(node) === "[]" || (operatorOf(node) === "*" && operands(node).length === 1)) return nameOf(operands(node)[0]);
  if (node.kind !== "MemberExpr") return "";
  const owner = bare(node.inner[0]);
  if (owner.kind === "CXXThisExpr") return node.name;
  return /^(DeclRef|Member)Expr$/.test(owner.kind) && nameOf(owner) ? `${nameOf(owner)}.${node.name}` : nameOf(owner);
}

/**
 * Returns what an expression assigns to, if anything.
 * @param {Node} node
 */
export function targetOf(node) {
  return /^([-+*/%&|^]?=|<<=|>>=|\+\+|--)$/.test(operatorOf(node)) ? operands(node)[0] : undefined;
}

const HARMLESS =
  /^(operator(\[\]|\*|->| bool|[=!<>]=|[<>])|size|length|empty|at|front|back|top|count|find|contains|c?(begin|end)|l*abs|min|max|strlen)$/;

/**
 * Reports whether a node itself may change something, leaving aside the nodes below it.
 * @param {Node} node
 */
export function mayChange(node) {
  const isCall = node.kind.endsWith("CallExpr") && !HARMLESS.test(calleeOf(node));
  return isCall || targetOf(node) !== undefined || /^(CXX(New|Delete)|Stmt|Lambda|VAArg)Expr$/.test(node.kind);
}

/**
 * Lists the whole numbers that a call of scanf reads into an `&x`, each with the letters that give its length, and their place.
 * @param {Node} call
 * @param {string} text the unit's
 */
export function scanned(call, text) {
  const [format, ...args] = call.inner.slice(calleeOf(call) === "scanf" ? 1 : 2).map(bare);
  if (format?.kind !== "StringLiteral") return [];
  const conversions = text.slice(format.start, format.end).matchAll(/%(?:%|(\*?)\d*([hlzjt]*)([a-z[]))/gi);
  return [...conversions]
    .filter(([, skips]) => skips === "")
    .flatMap(({ 0: whole, 2: length, 3: letter, index }, i) => {
      const at = format.start + index + whole.length - 1 - length.length;
      return /[diuxo]/.test(letter) && args[i]?.opcode === "&" ? [{ at, length, target: args[i].inner[0] }] : [];
    });
}

/**
 * Returns where a statement ends. Clang leaves out the semicolon.
 * @param {Node} node
 * @param {string} text the unit's
 * @returns {number}
 */
export function statementEnd(node, text) {
  if (/^(If|For|CXXForRange|While|Switch|Case|Default|Label|Attributed)Stmt$/.test(node.kind)) {
    return statementEnd(node.inner[node.inner.length - 1], text);
  }
  const semicolon = /\s*;/y;
  semicolon.lastIndex = node.end;
  return !/^(Compound|Decl|Null)Stmt$/.test(node.kind) && semicolon.test(text) ? semicolon.lastIndex : node.end;
}

/**
 * Names the parts of a loop or an if. The bodies are the statements that it runs.
 * @param {Node} node
 * @returns {{first?: Node, condition?: Node, step?: Node, bodies: Node[]}}
 */
export function partsOf({ kind, inner, hasElse, hasVar }) {
  const present = (/** @type {Node} */ part) => (part.kind ? part : undefined);
  const bodies = inner.slice(hasElse ? -2 : -1);
  switch (kind) {
    case "ForStmt":
      return {
        first: present(inner[0]),
        condition: present(inner[1]) ? undefined : present(inner[2]),
        step: present(inner[3]),
        bodies,
      };
    case "CXXForRangeStmt":
      return { first: inner[6], bodies };
    case "DoStmt":
      return { condition: inner[1], bodies: [inner[0]] };
    case "IfStmt":
    case "WhileStmt":
    case "SwitchStmt":
      return {
        first: inner.length > bodies.length + 1 ? inner[0] : undefined,
        condition: hasVar ? undefined : inner.at(-bodies.length - 1),
        bodies,
      };
    default:
      return { bodies: [] };
  }
}

/**
 * Returns a statement's own nodes, without those of the statements and lambdas inside it.
 * @param {Node} statement
 */
export function header(statement) {
  const { bodies } = partsOf(statement);
  /** @type {(node: Node) => Node[]} */
  const own = (node) => (bodies.includes(node) || node.kind === "LambdaExpr" ? [] : [node, ...node.inner.flatMap(own)]);
  return own(statement);
}

/** The whole-number types, each with the name that hooks.h gives it. @type {Record<string, string>} */
const INTEGERS = {
  bool: "bool",
  _Bool: "bool",
  char: "char",
  int: "int",
  "unsigned int": "unsigned",
  "unsigned long": "size",
  "long long": "long",
  "unsigned long long": "ulong",
};

/**
 * @param {Node} node
 * @returns {string | undefined}
 */
export function integerType(node) {
  return INTEGERS[typeOf(node)];
}

/**
 * Reports whether a local variable is declared with no first value. An object may still set some of its members.
 * @param {Node} variable
 */
export function startsUnset({ kind, storageClass, init, inner, parent }) {
  const isLocal = kind === "VarDecl" && !storageClass && parent.kind === "DeclStmt";
  return isLocal && (!init || (init === "call" && inner[0].kind === "CXXConstructExpr" && inner[0].inner.length === 0));
}

/**
 * Reports whether a node's value cannot be known until the program runs.
 * @param {Node} node
 */
export function dependsOnRun(node) {
  const isRead =
    node.castKind === "LValueToRValue" && !bare(node).nonOdrUseReason && !node.inner[0].type.qualType.startsWith("const ");
  return isRead || node.kind === "CXXThisExpr" || mayChange(node) || node.kind.endsWith("CallExpr");
}
