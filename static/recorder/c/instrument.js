// Puts calls to the hooks of hooks.h into a program. This file has those for its calls, statements and tests.
// Those for its variables are in watches.js, and those that guard it in checks.js and widths.js.
import MagicString from "magic-string";
import { Checks } from "./checks.js";
import { writeDriver } from "./driver.js";
import { Sites } from "./sites.js";
import * as tree from "./tree.js";
import { bare, bodyOf, calleeOf, descendants, nameOf, operands, operatorOf, partsOf } from "./tree.js";
import { Watches } from "./watches.js";
import { isWideOperation, Widths } from "./widths.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {import("./copies.js").Copy & {declarations: Node[]}} Copy
 * @typedef {object} Place What surrounds a node.
 * @property {number} site
 * @property {number} owner the site of the function
 * @property {{start: number, end: number}} block where a new variable lives
 * @property {boolean} needsValue whether the function must return one
 * @property {boolean} [inTest]
 */

const COMPARISON = /^([=!]=|[<>]=?)$/;
// What is inside these is not run, must stay a constant, or stands elsewhere in the text.
const LEFT_ALONE = /^(UnaryExprOrTypeTrait|Constant|OpaqueValue|CXXDefault(Arg|Init)|CXXTypeid|CXXNoexcept|Requires)Expr$/;

/**
 * @param {import("./unit.js").Unit} unit
 * @param {Copy[]} copies
 * @param {boolean} isRecorded if not, the program gets no hooks for its tests and their values
 */
export function instrument(unit, copies, isRecorded) {
  const nodes = copies.flatMap((copy) => copy.declarations).flatMap((node) => descendants(node));
  const declarations = new Map(nodes.filter(({ kind }) => kind.endsWith("Decl")).map((node) => [node.id, node]));
  const text = new MagicString(unit.text);
  const sites = new Sites(unit, declarations);
  /** @type {import("../protocol.js").End | undefined} */
  let end;
  const entries = copies.map((copy) => {
    const watches = new Watches(unit, sites, declarations, copy.declarations);
    const rewriter = new Rewriter(unit, text, sites, watches, declarations, isRecorded);
    const setUp = rewriter.program(copy.declarations);
    end ??= rewriter.widths.end;
    const driver = writeDriver(copy.declarations, copy.number, setUp, watches.types);
    text.appendLeft(copy.end, driver.text);
    return driver.entries;
  });
  return { text: text.toString(), sites, entries, end };
}

class Rewriter {
  #unit;
  #text;
  #sites;
  #watches;
  #checks;
  #isRecorded;

  /**
   * @param {import("./unit.js").Unit} unit
   * @param {MagicString} text
   * @param {Sites} sites
   * @param {Watches} watches
   * @param {Map<string, Node>} declarations
   * @param {boolean} isRecorded
   */
  constructor(unit, text, sites, watches, declarations, isRecorded) {
    this.#unit = unit;
    this.#text = text;
    this.#sites = sites;
    this.#watches = watches;
    this.#isRecorded = isRecorded;
    this.#checks = new Checks(unit, sites, declarations, (node, before, after) => this.#wrap(node, before, after));
    this.widths = new Widths(unit, text, (node, before, after) => this.#wrap(node, before, after));
  }

  /**
   * Instruments one copy, and returns the statements that start to follow its globals.
   * @param {Node[]} declarations
   */
  program(declarations) {
    const place = { site: 0, owner: 0, needsValue: false, block: { start: 0, end: Infinity } };
    let setUp = "";
    for (const node of declarations) {
      const isGlobal = node.kind === "VarDecl" && node.storageClass !== "extern" && this.#isTheirs(node);
      if (isGlobal) setUp += `__nq_at(${this.#sites.addStatement(node, 0)});${this.#watches.variable(node, place)}`;
      this.#declaration(node, place);
    }
    return setUp;
  }

  /**
   * Reports whether a node is the program's own text, and whole, so that hooks may go around it.
   * @param {Node} node
   */
  #isTheirs(node) {
    return node.isWhole && this.#unit.pieceAt(node.start).source !== undefined;
  }

  /**
   * Puts text around a node. Later text goes further out, so wrap a node's children before the node.
   * @type {(node: Node, before: string, after: string, end?: number) => void}
   */
  #wrap(node, before, after, end = node.end) {
    if (this.#isTheirs(node)) this.#text.prependRight(node.start, before).appendLeft(end, after);
  }

  /** @type {(node: Node, before: string, after: string) => void} */
  #wrapStatement(node, before, after) {
    this.#wrap(node, before, after, tree.statementEnd(node, this.#unit.text));
  }

  /**
   * Finds the functions in something that is outside all functions, or that only declares.
   * @type {(node: Node, place: Place) => void}
   */
  #declaration(node, place) {
    if (node.isImplicit) return;
    if (node.kind === "LambdaExpr") this.#lambda(node, place);
    else if (tree.isFunction(node)) this.#function(node, place, node.name);
    else if (node.kind === "FunctionTemplateDecl") this.#function(onlyUse(node), place, node.name);
    else if (!LEFT_ALONE.test(node.kind))
      for (const child of node.inner) if (child.kind !== "ClassTemplateSpecializationDecl") this.#declaration(child, place);
    this.widths.guard(node);
  }

  /** @type {(node: Node, place: Place) => void} */
  #lambda(node, place) {
    const [call] = node.inner[0].inner;
    let holder = node.parent;
    while (/Construct|Cast|Temporary|Cleanups/.test(holder.kind)) holder = holder.parent;
    const name = holder.kind === "VarDecl" ? holder.name : operatorOf(holder) === "=" ? nameOf(operands(holder)[0]) : "";
    this.#function({ ...(tree.isFunction(call) ? call : onlyUse(call)), start: node.start, isLambda: true }, place, name);
  }

  /** @type {(node: Node, outer: Place, name: string) => void} */
  #function(node, outer, name) {
    const body = bodyOf(node);
    if (!body || body.firstToken !== undefined || !this.#isTheirs(body)) return;
    const isConstant = node.constexpr && !node.isLambda;
    for (const part of node.inner) if (part !== body || isConstant) this.#onlyWidths(part);
    if (isConstant) return;
    const site = this.#sites.addFunction(node, outer.site, name);
    const needsValue = name !== "main" && !/^(void|auto)$/.test(tree.resultTypeOf(node));
    const place = { site, owner: site, block: { start: node.start, end: body.end }, needsValue };
    // The compiler runs a variable's cleanup on every way out of its block.
    const enter = `__nq_int __nq_frame __attribute__((__cleanup__(__nq_leave))) = __nq_enter(${site});`;
    this.#text.appendLeft(body.start + 1, enter + this.#watches.entered(node, place));
    this.#statement(body, place);
    if (needsValue) this.#text.prependRight(body.end - 1, `__nq_at(${this.#sites.addClosingBrace(body, site)});__nq_noValue();`);
  }

  /**
   * Goes through a part of a function that gets no hooks, such as the first values of a constructor's members.
   * @param {Node} node
   */
  #onlyWidths(node) {
    if (!LEFT_ALONE.test(node.kind) && node.kind !== "LambdaExpr") for (const child of node.inner) this.#onlyWidths(child);
    this.widths.guard(node);
  }

  /** @type {(node: Node, outer: Place) => void} */
  #statement(node, outer) {
    if (node.kind === "CompoundStmt") {
      for (const child of node.inner) this.#statement(child, { ...outer, block: node });
    } else if (/^(Case|Default|Label|Attributed)Stmt$/.test(node.kind)) {
      this.#statement(node.inner[node.inner.length - 1], outer);
    } else if (node.kind !== "NullStmt") {
      const site = this.#isTheirs(node) ? this.#sites.addStatement(node, outer.site) : outer.site;
      const place = { ...outer, site, inTest: false };
      if (partsOf(node).bodies.length > 0) this.#control(node, { ...place, block: node });
      else this.#simple(node, place);
    }
  }

  /** @type {(node: Node, place: Place) => void} */
  #simple(node, place) {
    this.#expression(node, place);
    const [value] = node.kind === "ReturnStmt" ? node.inner : [];
    if (value?.valueCategory === "prvalue" && this.#isRecorded) this.#noteValue(value, place.site);
    const lacksValue = node.kind === "ReturnStmt" && !value && place.needsValue;
    // A goto can make a loop, so it counts as work.
    const also = node.kind === "GotoStmt" ? "__nq_tick();" : lacksValue ? "__nq_noValue();" : "";
    this.#wrapStatement(node, `__nq_at(${place.site});${also}`, this.#watches.declared(node, place));
  }

  /**
   * Instruments a loop, an if or a switch.
   * @type {(node: Node, place: Place) => void}
   */
  #control(node, place) {
    const { first, condition, step, bodies } = partsOf(node);
    const at = `__nq_at(${place.site})`;
    const isLoop = !/^(If|Switch)Stmt$/.test(node.kind);
    const range = node.kind === "CXXForRangeStmt" ? node.inner[1].inner[0].inner[0] : first;
    for (const part of [range, step]) if (part) this.#expression(part, place);
    if (condition && node.kind === "SwitchStmt") this.#expression(condition, place);
    else if (condition && !node.isConstexpr) this.#condition(condition, place);

    const comesBack = step ?? (isLoop ? condition : undefined);
    if (comesBack) this.#wrap(comesBack, `(${at}, `, ")");
    let watches = isLoop ? this.#watches.declared(first, place) : "";
    // A for loop's declaration moves in front of it, so that its variables are followed from before the first test.
    const moves =
      node.kind === "ForStmt" && first && watches && node.firstToken === undefined && first.isWhole && this.#isTheirs(node);
    if (moves) {
      this.#text.overwrite(node.start, first.start, "{", { contentOnly: true }).appendLeft(first.end, `${watches}for (;`);
      watches = "";
    }
    const turn = isLoop ? `${comesBack?.isWhole ? "" : `${at};`}${watches}__nq_turn(${place.site});` : "";
    for (const body of bodies) {
      this.#statement(body, place);
      this.#wrapStatement(body, `{${turn}`, "}");
    }
    const startsAtCondition = comesBack && comesBack === condition && !moves && node.kind !== "DoStmt";
    this.#wrapStatement(node, startsAtCondition ? "" : `${at};`, moves ? "}" : "");
  }

  /** @type {(node: Node, place: Place) => void} */
  #expression(node, place) {
    const isConstant = node.kind === "VarDecl" && !descendants(node).some(tree.dependsOnRun);
    if (node.kind === "BindingDecl") return;
    if (LEFT_ALONE.test(node.kind)) this.widths.guard(node);
    else if (isConstant || node.kind === "LambdaExpr" || (node.kind.endsWith("Decl") && !/^(Var|Decomposition)/.test(node.kind)))
      this.#declaration(node, place);
    else if (node.kind === "StmtExpr") this.#statement(node.inner[0], place);
    else if (isLogic(node) || (node.kind === "BinaryOperator" && COMPARISON.test(node.opcode))) this.#condition(node, place);
    else this.#children(node, place);
  }

  /** @type {(node: Node, place: Place) => void} */
  #children(node, place) {
    const parts = operands(node);
    const isMember = node.kind === "CXXMemberCallExpr" && /^(count|find|contains)$/.test(calleeOf(node));
    for (const [i, child] of parts.entries()) {
      if (node.kind === "ConditionalOperator" && i === 0) this.#condition(child, place);
      else if (place.inTest && i === 1 && isMember)
        this.#operand(child, place, { keyOf: nameOf(parts[0].inner[0]), member: true });
      else if (place.inTest && i === 1 && operatorOf(node) === "[]")
        this.#operand(child, place, { keyOf: nameOf(node), member: false });
      else this.#expression(child, place);
    }
    this.#checks.guard(node);
    this.widths.guard(node);
  }

  /**
   * Reports each test that &&, || and ! put together.
   * @type {(dressed: Node, outer: Place) => void}
   */
  #condition(dressed, outer) {
    const node = bare(dressed);
    if (isLogic(node)) {
      for (const child of node.inner) this.#condition(child, outer);
      return;
    }
    const isNoted = this.#isRecorded && this.#isTheirs(node) && !LEFT_ALONE.test(node.kind);
    const place = isNoted ? { ...outer, site: this.#sites.addExpression("test", node, outer.site, "bool"), inTest: true } : outer;
    if (node.kind === "BinaryOperator" && COMPARISON.test(node.opcode)) {
      for (const child of node.inner) this.#operand(child, place);
    } else if (node.kind === "CXXRewrittenBinaryOperator") {
      this.#children(descendants(node).find(({ kind }) => kind === "CXXOperatorCallExpr") ?? node, place);
    } else {
      this.#expression(node, place);
    }
    if (isNoted) this.#wrap(node, ` __nq_truth_seen(${place.site}, (`, ") ? 1 : 0)");
  }

  /** @type {(node: Node, place: Place, lookup?: {keyOf: string, member: boolean}) => void} */
  #operand(node, place, lookup) {
    this.#expression(node, place);
    if (!place.inTest || !this.#isTheirs(node) || !tree.integerType(node) || (bare(node).kind.endsWith("Literal") && !lookup))
      return;
    this.#noteValue(node, this.#sites.addExpression("operand", node, place.site, tree.integerType(bare(node)) ?? "int", lookup));
  }

  /** @type {(node: Node, site: number) => void} */
  #noteValue(node, site) {
    const type = tree.integerType(node);
    this.#sites.details[site].shownAs ??= type;
    // An operand that has been widened no longer has the type that the tree gives it.
    const hook = isWideOperation(node.parent) ? "any" : type;
    if (type && node.kind !== "InitListExpr") this.#wrap(node, ` __nq_${hook}_seen(${site}, (`, "))");
  }
}

/** @param {Node} node */
function isLogic(node) {
  return (
    !node.kind.startsWith("CXX") && /^(&&|\|\||!)$/.test(node.opcode ?? "") && node.parent.kind !== "CXXRewrittenBinaryOperator"
  );
}

/**
 * Returns the function that a template is made into, if there is only one, since its types are known. Otherwise it returns the template's own.
 * @param {Node} template
 */
function onlyUse(template) {
  const functions = template.inner.filter(tree.isFunction);
  const made = functions.slice(1).filter(bodyOf);
  return made.length === 1 ? made[0] : functions[0];
}
