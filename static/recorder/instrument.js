// Puts calls to the tracker's hooks into a program. `$$` is the tracker, and `$$f` the frame of the running call.
import MagicString from "magic-string";
import { Sites } from "./sites.js";
import { assignedBy, children, descendants, dotted, hoisted, isFunction, parseProgram, targets } from "./syntax.js";

/**
 * @typedef {import("acorn").AnyNode} Node
 * @typedef {object} Place What surrounds a node.
 * @property {number} site
 * @property {Node} block where a let or a const lives
 * @property {Node} body where a var lives
 * @property {boolean} [inTest]
 */

const COMPARISON = /^([=!]==?|[<>]=?|in)$/;
const LOOKUP = /\.(has|includes|indexOf|get)$/;

/**
 * Returns the body of a function that runs the program. Given an entry, the body returns a function of n that calls it.
 * @param {string} source
 * @param {import("./protocol.js").Entry | undefined} entry
 * @param {boolean} isRecorded if not, it gets only the hooks that count its work and follow its lines
 */
export function instrument(source, entry, isRecorded) {
  const tree = parseProgram(source);
  const text = new MagicString(source);
  const sites = new Sites(source, isRecorded);
  const rewriter = new Rewriter(text, sites);
  if (source.startsWith("#!")) text.overwrite(0, 2, "//");
  for (const node of tree.body) rewriter.topLevel(node, { site: 0, block: tree, body: tree });
  // Assigning to a name that was never declared makes a global.
  const assigned = isRecorded ? descendants(tree).flatMap(assignedBy) : [];
  const names = assigned.flatMap((node) => (node.type === "Identifier" && !(node.name in globalThis) ? [node.name] : []));
  const readers = [...new Set(names)].map((name) => `${name}: () => globalThis.${name}`);
  const strict = tree.sourceType === "module" || isStrict(tree.body) ? '"use strict";' : "";
  const start = `${strict}const $$f = $$.enter(0); $$.watch($$f, 0, Infinity, {${readers}});`;
  const code = `${start}${text}\n;${entry ? `return ($$n) => ${entryCall(entry)}` : ""}`;
  return { code, sites };
}

/** @param {import("./protocol.js").Entry} entry */
function entryCall({ name, class: owner, sizeToClass }) {
  if (!owner) return `${name}($$n)`;
  return sizeToClass ? `new ${owner}($$n).${name}()` : `(${owner}.${name} ? ${owner} : new ${owner}()).${name}($$n)`;
}

/** @param {Node[]} body */
function isStrict(body) {
  return body.some((node) => node.type === "ExpressionStatement" && node.directive === "use strict");
}

class Rewriter {
  #text;
  #sites;

  /**
   * @param {MagicString} text
   * @param {Sites} sites
   */
  constructor(text, sites) {
    this.#text = text;
    this.#sites = sites;
  }

  /**
   * Returns an expression that starts to follow variables.
   * @param {string[]} names
   * @param {Node} scope
   */
  #watch(names, scope) {
    const range = scope.type === "Program" ? "0, Infinity" : `${scope.start}, ${scope.end}`;
    return this.#sites.isRecorded ? `$$.watch($$f, ${range}, {${names.map((name) => `${name}: () => ${name}`)}})` : "0";
  }

  /**
   * Turns imports into calls of require, and drops the word export.
   * @param {Node} node
   * @param {Place} place
   */
  topLevel(node, place) {
    if (node.type === "ImportDeclaration") {
      const module = `require(${node.source.raw})`;
      const names = node.specifiers.map(
        (name) => `const ${name.local.name} = ${module}${name.type === "ImportSpecifier" ? `.${dotted(name.imported)}` : ""};`,
      );
      this.#text.overwrite(
        node.start,
        node.end,
        `;$$.at($$f, ${this.#sites.addStatement(node, 0)}); ${names.join("") || module};`,
      );
    } else if (node.type !== "ExportNamedDeclaration" && node.type !== "ExportDefaultDeclaration") {
      this.#statement(node, place);
    } else if (node.declaration && ("declarations" in node.declaration || ("id" in node.declaration && node.declaration.id))) {
      this.#text.overwrite(node.start, node.declaration.start, ";");
      this.#statement(node.declaration, place);
    } else {
      this.#text.overwrite(node.start, node.end, ";");
    }
  }

  /**
   * Puts text around a node. Later text goes further out, so wrap a node's children before the node.
   * @param {Node} node
   * @param {string} before
   * @param {string} after
   */
  #wrap(node, before, after) {
    this.#text.prependRight(node.start, before);
    this.#text.appendLeft(node.end, after);
  }

  /**
   * @param {Node} node
   * @param {Place} outer
   * @param {Node} [labelled] the statement with its label, if any, since no hook may come between the two
   */
  #statement(node, outer, labelled = node) {
    if (node.type === "LabeledStatement") {
      this.#statement(node.body, outer, labelled);
    } else if (node.type === "BlockStatement") {
      for (const child of node.body) this.#statement(child, { ...outer, block: node });
    } else if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") {
      this.#expression(node, outer);
    } else if (node.type !== "EmptyStatement") {
      const place = { ...outer, site: this.#sites.addStatement(node, outer.site), inTest: false };
      const start = `$$.at($$f, ${place.site})`;
      if (this.#sites.table[place.site].kind === "loop") this.#loop(node, { ...place, block: node }, start);
      else this.#parts(node, place);
      const after = node.type === "VariableDeclaration" ? `;${this.#watchDeclared(node, place)};` : "";
      this.#wrap(labelled, node.type === "WhileStatement" ? "" : `;${start};`, after);
    }
  }

  /**
   * @param {import("acorn").VariableDeclaration} node
   * @param {Place} place
   */
  #watchDeclared(node, place) {
    return this.#watch(targets(node).map(dotted), node.kind === "var" ? place.body : place.block);
  }

  /**
   * @param {Node} node a statement that is no loop
   * @param {Place} place
   */
  #parts(node, place) {
    if (node.type === "IfStatement") {
      this.#condition(node.test, place);
      for (const branch of node.alternate ? [node.consequent, node.alternate] : [node.consequent]) {
        this.#statement(branch, place);
        this.#wrap(branch, "{", "}");
      }
      return;
    }
    for (const child of children(node)) this.#expression(child, place);
    if (node.type === "ReturnStatement" && node.argument) this.#wrap(node.argument, " $$.result($$f, (", "))");
  }

  /**
   * @param {Node} node
   * @param {Place} place
   * @param {string} start the hook that comes back to the loop's first line
   */
  #loop(node, place, start) {
    const loop = /** @type {import("acorn").ForStatement | import("acorn").ForOfStatement} */ (node);
    const declaration = loop.type === "ForStatement" ? loop.init : loop.left;
    const watching = declaration?.type === "VariableDeclaration" ? this.#watchDeclared(declaration, place) : "0";
    const test = "test" in loop ? loop.test : undefined;
    for (const child of children(loop)) {
      if (child === loop.body) this.#statement(child, place);
      else if (child === test) this.#condition(child, place);
      else if (child === declaration && child.type === "VariableDeclaration") this.#parts(child, place);
      else this.#expression(child, place);
    }
    const turn = `$$.turn($$f, ${place.site});`;
    if (loop.type === "ForStatement" && loop.update) {
      this.#wrap(loop.update, `(${start}, `, ")");
      if (test) this.#wrap(test, `(${watching}, `, ")");
      this.#wrap(loop.body, `{${test ? "" : watching};${turn}`, "}");
    } else if (test) {
      this.#wrap(test, `(${start}, ${watching}, `, ")");
      this.#wrap(loop.body, `{${turn}`, "}");
    } else {
      this.#wrap(loop.body, `{${start};${watching};${turn}`, "}");
    }
  }

  /**
   * @param {Node} node
   * @param {Place} place
   * @param {string} [name] the name to use if the node is an anonymous function
   */
  #expression(node, place, name = "") {
    if (isFunction(node)) this.#function(node, place, node.id?.name ?? name);
    else if (/(Statement|^VariableDeclaration)$/.test(node.type)) this.#statement(node, place);
    else if (isLogic(node) || (node.type === "BinaryExpression" && COMPARISON.test(node.operator))) this.#condition(node, place);
    else this.#children(node, place);
  }

  /**
   * @param {Node} node
   * @param {Place} place
   */
  #children(node, place) {
    const parts = children(node);
    const lookup = place.inTest && node.type === "CallExpression" && LOOKUP.test(dotted(node.callee)) && node;
    for (const child of new Set(parts)) {
      if (node.type === "ConditionalExpression" && child === node.test) this.#condition(child, place);
      else if (node.type === "SwitchCase" && child !== node.test) this.#statement(child, place);
      else if (lookup && child === lookup.arguments[0])
        this.#operand(child, place, dotted(lookup.callee).replace(LOOKUP, ""), !dotted(lookup.callee).endsWith(".get"));
      else if (place.inTest && node.type === "MemberExpression" && node.computed && child === node.property)
        this.#operand(child, place, dotted(node));
      else this.#expression(child, place, /Declarator|Assignment|Property|Definition/.test(node.type) ? dotted(parts[0]) : "");
    }
    if ((node.type === "NewExpression" || node.type === "CallExpression") && /^\w*Array(\.from)?$/.test(dotted(node.callee))) {
      this.#wrap(node, " $$.made(", ")");
    }
  }

  /**
   * Reports each test that &&, || and ! put together.
   * @param {Node} node
   * @param {Place} outer
   */
  #condition(node, outer) {
    if (!this.#sites.isRecorded) {
      if (isFunction(node)) this.#expression(node, outer);
      else this.#children(node, outer);
      return;
    }
    if (isLogic(node)) {
      for (const child of children(node)) this.#condition(child, outer);
      return;
    }
    const place = { ...outer, site: this.#sites.addExpression("test", node, outer.site), inTest: true };
    if (node.type === "BinaryExpression" && COMPARISON.test(node.operator)) {
      this.#operand(node.left, place, node.operator === "in" ? dotted(node.right) : "", true);
      this.#operand(node.right, place, "");
    } else {
      this.#expression(node, place);
    }
    this.#wrap(node, ` $$.test(${place.site}, (`, "))");
  }

  /**
   * @param {Node} node
   * @param {Place} place
   * @param {string} keyOf the container in which the node is looked up
   * @param {boolean} [member] whether the lookup only tests membership
   */
  #operand(node, place, keyOf, member) {
    this.#expression(node, place);
    if (/^(SpreadElement|PrivateIdentifier)$/.test(node.type) || (node.type === "Literal" && !keyOf)) return;
    this.#wrap(node, ` $$.operand(${this.#sites.addExpression("operand", node, place.site, { keyOf, member })}, (`, "))");
  }

  /**
   * @param {import("acorn").Function & Node} node
   * @param {Place} outer
   * @param {string} name
   */
  #function(node, outer, name) {
    const place = { site: this.#sites.addFunction(node, outer.site, name), block: node, body: node };
    const names = [...node.params.flatMap(targets).map(dotted), ...(this.#sites.isRecorded ? hoisted(node) : [])];
    // A derived class's constructor has no `this` yet.
    const nodes = this.#sites.isRecorded ? descendants(node) : [];
    const usesThis = nodes.some(({ type }) => type === "ThisExpression") && !nodes.some(({ type }) => type === "Super");
    const watchThis =
      usesThis && node.type !== "ArrowFunctionExpression" ? `if (this !== globalThis) ${this.#watch(["this"], node)};` : "";
    const start = `const $$f = $$.enter(${place.site}); ${watchThis}${this.#watch(names, node)}; try {`;
    const end = "} catch ($$e) { throw $$.fail($$f, $$e); } finally { $$.leave($$f); }";
    if (node.body.type === "BlockStatement") {
      this.#statement(node.body, place);
      this.#wrap(node.body, `{${isStrict(node.body.body) ? '"use strict";' : ""}${start}`, `${end}}`);
      return;
    }
    const site = this.#sites.addStatement(node.body, place.site);
    this.#expression(node.body, { ...place, site });
    // The body may stand in brackets that are not part of its node, so the new body starts at the arrow.
    const arrow = this.#text.original.lastIndexOf("=>", node.body.start) + 2;
    this.#text.appendLeft(arrow, `{${start} $$.at($$f, ${site}); return $$.result($$f, (`);
    this.#text.appendLeft(node.end, `)); ${end}}`);
  }
}

/** @param {Node} node */
function isLogic(node) {
  return node.type === "LogicalExpression" || (node.type === "UnaryExpression" && node.operator === "!");
}
