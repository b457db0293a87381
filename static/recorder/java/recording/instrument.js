// Writes calls to the hooks into a program's text, for a run that is recorded. A verdict never comes from this text.
//
// The hooks are declared in hooks.js. One that passes a value on has an overload for each type, so javac supplies the types.
// Each of the others returns an int, so that several can be summed in a place where Java takes only one expression.
import {
  all,
  has,
  isClass,
  isMethod,
  isStatement,
  nameOf,
  parametersOf,
  part,
  targetOf,
  withoutBrackets,
} from "../compiler/syntax.js";
import { HOOKS } from "./hooks.js";
import { Sites } from "./sites.js";

/**
 * @typedef {import("../compiler/syntax.js").Node} Node
 * @typedef {object} Place What surrounds a node.
 * @property {number} site
 * @property {Node} block where a variable that is declared here lives
 * @property {number[]} [variables] those that its function has declared so far. Outside a function there are no hooks.
 * @property {boolean} [inTest]
 */

const LOOKUPS = /^(contains|containsKey|indexOf|get|getOrDefault|charAt)$/;

const COMPARISON = /^([=!]=|[<>]=?)$/;

/**
 * @param {import("../compiler/source.js").Source} source
 * @param {Set<number>} voids where the bodies of the lambdas that return nothing start
 */
export function instrument(source, voids) {
  const rewriter = new Rewriter(source, voids);
  rewriter.visit(source.tree, { site: 0, block: source.tree });
  return { text: rewriter.text.toString(), sites: rewriter.sites };
}

/** @type {(name: string, ...args: unknown[]) => string} */
const hook = (name, ...args) => `${HOOKS}.${name}(${args.join(", ")})`;
/** @param {string[]} calls */
const asStatements = (calls) => calls.map((call) => `${call};`).join("");

class Rewriter {
  #voids;

  /**
   * @param {import("../compiler/source.js").Source} source
   * @param {Set<number>} voids
   */
  constructor(source, voids) {
    this.text = source.text();
    this.sites = new Sites(source);
    this.#voids = voids;
  }

  /** Later text goes further out, so wrap a node's children before the node. @type {(node: Node, before: string, after: string) => void} */
  #wrap(node, before, after) {
    this.text.prependRight(node.start, before);
    this.text.appendLeft(node.end, after);
  }

  /** @type {(node: Node, name: string, ...before: unknown[]) => void} */
  #passThrough(node, name, ...before) {
    this.#wrap(node, ` ${hook(name, ...before, "").slice(0, -1)}`, ")");
  }

  /** @type {(node: Node, place: Place) => void} */
  visit(node, place) {
    if (/annotation|^(switch_label|explicit_constructor_invocation|ERROR)$/.test(node.kind)) return;
    if (isMethod(node) || node.kind === "lambda_expression") this.#function(node, place);
    else if (isClass(node) || node.kind === "class_body") this.#parts(node, { site: place.site, block: node });
    else if (!place.variables) this.#parts(node, place);
    else if (node.kind === "switch_rule") this.#rule(node, place);
    else if (isStatement(node)) this.#statement(node, place);
    else if (isLogic(node) || isComparison(node)) this.#condition(node, place);
    else this.#expression(node, place);
  }

  /** @type {(node: Node, place: Place) => void} */
  #parts(node, place) {
    for (const each of node.parts) this.visit(each, place);
  }

  /** Returns the number of a new local variable. @type {(name: string, place: Place) => number} */
  #addVariable(name, { block, variables }) {
    const number = this.sites.variables.push({ name, start: block.start, end: block.end }) - 1;
    variables?.push(number);
    return number;
  }

  /** Returns the call that starts to follow a variable. @type {(name: string, place: Place, hasValue?: boolean) => string} */
  #declare(name, place, hasValue = true) {
    return hook("declare", this.#addVariable(name, place), ...(hasValue ? [name] : []));
  }

  /** @type {(declaration: Node | undefined, place: Place) => string[]} */
  #declareAll(declaration, place) {
    return all(declaration, "declarator").map((node) => this.#declare(nameOf(node), place, part(node, "value") !== undefined));
  }

  /** @type {(target: Node, place: Place) => number | undefined} */
  #localFor({ text, start }, { variables }) {
    return variables?.findLast(
      (number) => this.sites.variables[number].name === text && start < this.sites.variables[number].end,
    );
  }

  /** @type {(node: Node, outer: Place) => void} */
  #function(node, outer) {
    const [body, isLambda] = [part(node, "body"), node.kind === "lambda_expression"];
    if (!body) return;
    const place = { site: this.sites.addFunction(node, outer.site, nameOf(node)), block: node, variables: [] };
    const names = parametersOf(node).map(nameOf);
    const parameters = names.map((name) => hook("parameter", this.#addVariable(name, place), name));
    const start = asStatements([...parameters, hook("enter", place.site, isLambda || has(node, "static") ? "null" : "this")]);
    if (body.kind === "block" || body.kind === "constructor_body") {
      this.text.appendLeft(part(body, "explicit_constructor_invocation")?.end ?? body.start + 1, start);
      this.#parts(body, place);
      return;
    }
    const site = this.#addStatement(body, place);
    this.visit(body, { ...place, site });
    this.#wrap(body, `{${start}${hook("at", site)}; ${this.#voids.has(body.start) ? "" : "return "}`, ";}");
  }

  /** @type {(node: Node, place: Place) => number} */
  #addStatement(node, place) {
    // A loop's own counter is not declared yet.
    const counters = all(part(node, "init"), "declarator").map(nameOf);
    return this.sites.addStatement(
      node,
      place.site,
      (target) => counters.includes(target.text) || this.#localFor(target, place) !== undefined,
    );
  }

  /** @type {(node: Node, outer: Place, labelled?: Node) => void} */
  #statement(node, outer, labelled = node) {
    if (node.kind === "labeled_statement") {
      // No hook may come between a label and its loop.
      for (const inner of node.parts.filter(isStatement)) this.#statement(inner, outer, labelled);
      return;
    }
    if (node.kind === "block") {
      this.#parts(node, { ...outer, block: node });
      return;
    }
    const place = { ...outer, site: this.#addStatement(node, outer), inTest: false };
    let [before, after] = [`${hook("at", place.site)};`, ""];
    if (this.sites.table[place.site].kind === "loop") {
      this.#loop(node, { ...place, block: node });
      if (node.kind === "while_statement") before = "";
    } else if (node.kind === "if_statement") {
      const [test, ...branches] = node.parts;
      this.#condition(test, place);
      for (const branch of branches) this.#inBraces(branch, place, []);
    } else {
      this.#parts(node, { ...place, block: node });
      if (node.kind === "local_variable_declaration") after = asStatements(this.#declareAll(node, place));
    }
    this.#wrap(labelled, before, after);
  }

  /** @type {(node: Node, place: Place, first: string[]) => void} */
  #inBraces(node, place, first) {
    this.visit(node, place);
    this.#wrap(node, `{${asStatements(first)}`, "}");
  }

  /** After an arrow, an expression is a statement only if its switch is one. @type {(node: Node, place: Place) => void} */
  #rule(node, place) {
    const body = node.parts[node.parts.length - 1];
    if (body.kind === "expression_statement" && node.parent?.parent?.kind === "switch_expression") this.#parts(body, place);
    else this.#inBraces(body, place, []);
  }

  /** @type {(node: Node, place: Place) => void} */
  #loop(node, place) {
    const [test, steps, declaration] = [part(node, "condition"), all(node, "update"), part(node, "init")];
    for (const first of [...all(node, "init"), ...all(node, "value")]) {
      if (isStatement(first)) this.#parts(first, place);
      else this.visit(first, place);
    }
    const variables =
      node.kind === "enhanced_for_statement" ? [this.#declare(nameOf(node), place)] : this.#declareAll(declaration, place);
    // These come before each test: the return to the loop's first line, unless its step makes that, and the loop's own variables.
    const again = steps.length > 0 ? variables : [hook("at", place.site), ...variables];
    if (test) this.#condition(test, place, again);
    for (const step of steps) this.visit(step, place);
    if (steps.length > 0) this.text.prependRight(steps[0].start, `${hook("at", place.site)}, `);
    this.#inBraces(all(node, "body")[0], place, [...again, hook("turn", place.site)]);
  }

  /**
   * Reports each test that &&, || and ! put together. Only those tests are wrapped, so javac still sees which variables have a value.
   * @param {Node} dressed
   * @param {Place} outer
   * @param {string[]} pending calls for the first test to make before it starts. That takes them out of this list.
   */
  #condition(dressed, outer, pending = []) {
    const node = withoutBrackets(dressed);
    if (isLogic(node)) {
      for (const each of node.parts) this.#condition(each, outer, pending);
      return;
    }
    // A wrapped constant is no constant, and a wrapped pattern declares nothing.
    if (/^(true|false|instanceof_expression)$/.test(node.kind)) return;
    const place = { ...outer, site: this.sites.addExpression("test", node, outer.site), inTest: true };
    if (isComparison(node)) {
      const sides = node.parts.map((side) => this.#operand(side, place) ?? /^"(.*)"$/.exec(side.text)?.[1]);
      if (/^[=!]=$/.test(node.words[0])) this.sites.sides.set(place.site, sides);
    } else {
      this.#expression(node, place);
    }
    this.#passThrough(node, "test", pending.splice(0).join(" + ") || 0, place.site);
  }

  /**
   * Reports a value that a test looks at, and returns its site.
   * @type {(node: Node, place: Place, lookup?: {keyOf: string, member?: boolean}) => number | undefined}
   */
  #operand(node, place, lookup) {
    this.visit(node, place);
    if (
      /^(null_literal|lambda_expression|method_reference)$/.test(node.kind) ||
      (/_literal$|^(true|false)$/.test(node.kind) && !lookup)
    )
      return undefined;
    const site = this.sites.addExpression("operand", node, place.site, lookup);
    this.#passThrough(node, "operand", site);
    return site;
  }

  /** @type {(node: Node, place: Place) => void} */
  #expression(node, place) {
    const [first, ...others] = node.parts;
    if (node.kind === "ternary_expression") {
      this.#condition(first, place);
      for (const other of others) this.visit(other, place);
    } else if (node.kind === "array_access" && place.inTest) {
      this.visit(first, place);
      this.#operand(others[0], place, { keyOf: this.sites.dotted(node) });
    } else if (node.kind === "method_invocation") {
      this.#call(node, place);
    } else {
      this.#parts(node, place);
    }
    // No hook can read a local variable, so each is told of its new value.
    const target = targetOf(node);
    const local = target && this.#localFor(target, place);
    if (local !== undefined) this.#wrap(node, ` ${HOOKS}.first(`, `, ${hook("set", local, target?.text)})`);
  }

  /** @type {(node: Node, place: Place) => void} */
  #call(node, place) {
    const [name, receiver, args] = [nameOf(node), part(node, "object"), part(node, "arguments")?.parts ?? []];
    const container = this.sites.dotted(receiver);
    if (receiver) this.visit(receiver, place);
    for (const arg of args) {
      if (arg === args[0] && place.inTest && container && LOOKUPS.test(name))
        this.#operand(arg, place, { keyOf: container, member: !/^(get|charAt)/.test(name) });
      else this.visit(arg, place);
    }
    if (name === "remove" && receiver && container && args.length === 1) {
      this.#passThrough(receiver, "removingFrom");
      this.#passThrough(args[0], "removing");
    }
  }
}

/** @param {Node} node */
const isLogic = ({ kind, words }) => /^(unary|binary)_expression$/.test(kind) && /^(&&|\|\||!)$/.test(words[0]);

/** @param {Node} node */
const isComparison = ({ kind, words }) => kind === "binary_expression" && COMPARISON.test(words[0]);
