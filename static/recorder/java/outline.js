// Lists what Go needs to find how a program starts.
import { all, descendants, has, isClass, isDeclared, isMethod, nameOf, parametersOf, part } from "./compiler/syntax.js";

/** @typedef {import("./compiler/syntax.js").Node} Node */

/** Lists the members of a program's classes and of those nested in them. @type {(holder: Node) => {member: Node, owner: Node}[]} */
function membersOf(holder) {
  return holder.parts.filter(isClass).flatMap((owner) => {
    const body = part(part(owner, "body"), "enum_body_declarations") ?? part(owner, "body") ?? owner;
    return [...body.parts.filter((member) => !isClass(member)).map((member) => ({ member, owner })), ...membersOf(body)];
  });
}

/**
 * Returns the main that starts a program: that of its public class, or else the first. It may be as Java 25 allows it, with no static.
 * @param {Node} tree
 */
export function findMain(tree) {
  const takesWords = (/** @type {Node} */ method) =>
    /^\((\s*(final\s+)?String\s*(\w+\s*)?(\[|\.\.\.)[^,]*|\s*)\)$/.test(part(method, "parameters")?.text ?? "");
  const mains = membersOf(tree).filter(({ member }) => isMethod(member) && nameOf(member) === "main" && takesWords(member));
  const rank = (/** @type {(typeof mains)[0]} */ { member, owner }) =>
    2 * parametersOf(member).length + Number(has(owner, "public"));
  return mains.sort((one, other) => rank(other) - rank(one)).at(0);
}

/** @param {import("./compiler/source.js").Source} source */
export function outline(source) {
  const [members, main, nodes] = [membersOf(source.tree), findMain(source.tree)?.member, descendants(source.tree)];
  const methods = members.filter(({ member }) => isMethod(member));
  const isNumber = (/** @type {Node} */ { kind, text }) => kind === "decimal_integer_literal" && /^\d{1,3}$/.test(text);
  return {
    functions: methods.map(({ member, owner }) => {
      const own = descendants(member).filter(isDeclared);
      return {
        name: nameOf(member),
        class: nameOf(owner),
        constructor: member.kind !== "method_declaration",
        unfit: member === main || !canStart(member, owner),
        parameters: parametersOf(member).map(nameOf),
        required: parametersOf(member).length,
        uses: mentions(member).filter((name) => !own.some(({ text }) => text === name)),
      };
    }),
    numbers: nodes.filter(isNumber).map((node) => describeNumber(node, source)),
    lengths: nodes.filter(({ kind }) => kind === "array_initializer").map(({ parts }) => parts.length),
    liberties:
      !main || (has(main, "public") && has(main, "static") && parametersOf(main).length > 0)
        ? []
        : [{ kind: "main", name: "main" }],
    statements: members.map(({ member }) => summarise(member, member === main)),
  };
}

/** @param {Node} method */
function takesSize(method) {
  const [first, more] = parametersOf(method);
  return !more && /^(int|long|Integer)$/.test(part(first, "type")?.text ?? "") && !part(first, "dimensions");
}

/** Reports whether a method can be called with n alone, or on an object that is made from n alone. @type {(method: Node, owner: Node) => boolean} */
function canStart(method, owner) {
  if (has(method, "static")) return takesSize(method);
  const canBeMade =
    owner.kind === "class_declaration" && !has(owner, "abstract") && (has(owner, "static") || owner.parent?.kind === "program");
  return (
    canBeMade &&
    (takesSize(method) || (parametersOf(method).length === 0 && all(method.parent, "constructor_declaration").some(takesSize)))
  );
}

/** The method main counts as the statement that starts the program. @type {(member: Node, isMain: boolean) => object} */
function summarise(member, isMain) {
  const names = mentions(member);
  return {
    defines: isMethod(member) && !isMain,
    runs: isMain,
    sets: isMethod(member) ? [nameOf(member)] : all(member, "declarator").map(nameOf),
    mentions: isMain && names.includes(nameOf(parametersOf(member)[0])) ? [...names, "argv"] : names,
  };
}

/** Lists the names that a member uses, without those that it only declares. @param {Node} member */
function mentions(member) {
  const isUsed = (/** @type {Node} */ node) =>
    (node.kind.endsWith("identifier") || /^System\.\w+$/.test(node.text)) && !isDeclared(node) && node !== part(member, "name");
  return [
    ...new Set(
      descendants(member)
        .filter(isUsed)
        .map(({ text }) => text),
    ),
  ];
}

/** Gives a number with the variable or the function that it is given to. @type {(node: Node, source: import("./compiler/source.js").Source) => object} */
function describeNumber({ text, start, parent }, source) {
  const { line, from } = source.position(start);
  const target = parent?.kind === "assignment_expression" ? part(parent, "left") : undefined;
  const variable = parent?.kind === "variable_declarator" ? nameOf(parent) : nameOf(part(target, "field") ?? target);
  const caller = parent?.kind === "argument_list" ? parent.parent : undefined;
  return {
    value: Number(text),
    line,
    from,
    to: from + text.length,
    variable,
    function: (part(caller, "name") ?? part(caller, "type"))?.text,
  };
}
