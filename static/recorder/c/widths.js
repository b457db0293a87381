// Makes a size_t or a ptrdiff_t, which has 32 bits here, behave as on the learner's machine, where it has 64.
//
// We keep the low 32 bits, and they stand for the number whose high bits all repeat the top one. That holds every size,
// and npos and 0 − 1 as well. Arithmetic is done in 64 bits, and a result that cannot be kept so ends the run with no verdict.
import {
  bare,
  calleeOf,
  dependsOnRun,
  descendants,
  dressed,
  isPointer,
  isSize,
  mayChange,
  resultTypeOf,
  scanned,
  typeOf,
} from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */

export const LACKS_WIDTH = { kind: "missing", name: "a size_t of 64 bits" };

const OPERATOR = /^([-+*/%&|^~]|<<|>>|[=!]=|[<>]=?)$/;
/** The types whose numbers may not fit in a size_t of ours. */
const LARGE = /^(unsigned int|(unsigned )?long long|float|(long )?double)$/;
/** The library's functions that take a number of any width, and whose result shows that width. */
const SHOWS_WIDTH = /^(operator<<|to_string|popcount|count[lr]_(zero|one)|bit_width)$/;
/** The names that tell how wide these types are. */
export const TELLS_WIDTH =
  /\b((PTRDIFF|INTPTR|SSIZE)_M(AX|IN)|SIZE_WIDTH|__WORDSIZE|__SIZEOF_(POINTER|SIZE_T)__)\b|\.max_size\(|_limits<(std::)?((ptrdiff|ssize|intptr)_t>|size_t>::digits)/;

export class Widths {
  /** Why the program gets no verdict, if that shows before it runs. @type {import("../protocol.js").End | undefined} */
  end;
  #unit;
  #text;
  #wrap;

  /**
   * @param {import("./unit.js").Unit} unit
   * @param {import("magic-string").default} text
   * @param {(node: Node, before: string, after: string) => void} wrap
   */
  constructor(unit, text, wrap) {
    this.#unit = unit;
    this.#text = text;
    this.#wrap = wrap;
  }

  /**
   * Gives an expression the width that its user needs. Call this after all that is inside it has been wrapped.
   * @param {Node} node
   */
  guard(node) {
    if (!node.valueCategory || isInHasher(node)) return;
    if (node.name === "sizeof" && node.kind === "UnaryExprOrTypeTraitExpr") this.#measure(node);
    if (node.kind === "CompoundAssignOperator" && isSize(node)) this.#update(node);
    if (/^[fs]?scanf$/.test(calleeOf(node))) this.#scan(node);
    if (isHugeInMacro(node)) this.#refuse(node);
    if (node !== dressed(node)) return;
    const [value, user] = [bare(node), node.parent];
    const wanted = user.castKind ? user : node;
    const isOperand = isWideOperation(user) || (user.kind === "CompoundAssignOperator" && node === user.inner[1]);
    const isShown = SHOWS_WIDTH.test(calleeOf(user)) && node.valueCategory === "prvalue";
    if (isOperand || isShown || LARGE.test(typeOf(wanted))) {
      if (isSize(value) && !isWideOperation(value)) this.#wrap(node, `${widening(value)}(`, ")");
    } else if (isSize(wanted) && (isWideOperation(value) || (LARGE.test(typeOf(value)) && !isIndexing(user)))) {
      this.#wrap(node, `${typeOf(wanted) === "long" ? " " : "(__nq_size)"}__nq_narrow(`, ")");
    }
  }

  /** @param {Node} node */
  #refuse({ start, end }) {
    this.end ??= { ...LACKS_WIDTH, line: this.#unit.written(start, end)?.line };
  }

  /**
   * Turns `x *= y` into an assignment, so that the product can be checked before it is kept.
   * @param {Node} node
   */
  #update({ opcode, inner: [target, value] }) {
    const isWritten = target.isWhole && value.isWhole && this.#unit.text.slice(target.end, value.start).trim() === opcode;
    if (!isWritten || descendants(target).some(mayChange)) return;
    this.#text.overwrite(target.end, value.start, " = ", { contentOnly: true });
    this.#wrap(
      value,
      `__nq_update(${widening(target)}(${this.#unit.text.slice(target.start, target.end)}) ${opcode.slice(0, -1)}, `,
      ")",
    );
  }

  /**
   * Each %lu of a format has been made %llu by now. Where that would fill a size_t, it is put back.
   * @param {Node} call
   */
  #scan(call) {
    for (const { at, length, target } of scanned(call, this.#unit.text))
      if (length === "ll" && isSize(target)) this.#text.remove(at, at + 1);
  }

  /**
   * A pointer or a size_t is half as large here as on the learner's machine. So memory for those that was measured in
   * other numbers must count for half, and the other way round for double. As a plain number, such a size is just wrong.
   * @param {Node} node a sizeof
   */
  #measure(node) {
    const measured = node.argType ? { ...node, type: node.argType } : node.inner[0];
    const isHalf = isPointer(measured) || isSize(measured);
    const call = around(node, (outer) => /alloc|^mem(set|cpy|move|cmp)$|^(qsort|bsearch|bzero)$/.test(calleeOf(outer)));
    if (!call) {
      const { opcode, inner } = dressed(node).parent;
      const countsItems = opcode === "/" && bare(inner[0]) !== node && bare(inner[0]).name === "sizeof";
      const countsBytes =
        opcode === "*" && inner.some((factor) => bare(factor) !== node && descendants(factor).some(dependsOnRun));
      const holdsPointers = /^(std::)?(string|(vector|basic_string)<.*>)$/.test(typeOf(measured));
      if ((isHalf || holdsPointers) && !countsItems && !countsBytes) this.#refuse(node);
    } else if (descendants(call).filter(({ name }) => name === "sizeof").length === 1) {
      const isNew = /^(m|c|re)alloc$/.test(calleeOf(call)) && call.parent.castKind === "BitCast";
      const memory = isNew ? typeOf(call.parent) : calleeOf(call).startsWith("mem") ? typeOf(bare(call.inner[1])) : "";
      const holdsHalves = /(\*|(size|ptrdiff|intptr)_t) ?(\*$|\[)/.test(memory);
      const holdsOthers = isNew
        ? !holdsHalves
        : /^(unsigned )?(_Bool|bool|char|short|int|long long) ?(\*$|\(\*\)|\[)/.test(memory);
      if (holdsHalves && /^(unsigned )?(int|long long)$/.test(typeOf(measured))) this.#wrap(node, "(", " / 2)");
      else if (holdsOthers && isHalf) this.#wrap(node, "(", " * 2)");
    }
  }
}

/**
 * Reports whether a node is arithmetic, or a comparison, that we do in 64 bits because a size takes part in it.
 * @param {Node} node
 * @returns {boolean}
 */
export function isWideOperation(node) {
  const isOfNumbers = (/** @type {Node} */ part) => part.isWhole && part.valueCategory === "prvalue" && !isPointer(part);
  return (
    OPERATOR.test(node.opcode ?? "") &&
    !typeOf(node).includes("dependent") &&
    [node, ...node.inner].every(isOfNumbers) &&
    node.inner.map(bare).some((part) => isSize(part) || (isWideOperation(part) && !/[=!]=|^[<>]=?$/.test(part.opcode)))
  );
}

/** Returns the casts that turn a size into the number that it stands for. */
const widening = (/** @type {Node} */ size) => `(__nq_${typeOf(size) === "long" ? "long" : "ulong"})(__nq_int)`;

/** @type {(node: Node, isWanted: (outer: Node) => boolean) => Node | undefined} */
function around(node, isWanted) {
  return isWanted(node) ? node : node.parent === node ? undefined : around(node.parent, isWanted);
}

/**
 * A hash may overflow as it likes, since it decides only the order of a hashed set, which differs here anyway.
 * @param {Node} node
 */
function isInHasher(node) {
  const method = around(node, ({ kind }) => kind === "CXXMethodDecl");
  return method?.name === "operator()" && Boolean(method.parent.name) && /size_t$/.test(resultTypeOf(method));
}

/**
 * A huge index is out of range on both machines, which the check of the index reports.
 * @param {Node} node
 */
function isIndexing(node) {
  return /^(operator\[\]|at)$/.test(calleeOf(node)) && !descendants(node).some((part) => typeOf(part).includes("map<"));
}

/**
 * Nothing can be put inside a macro. This finds one that divides a huge size, as in `#define INF (SIZE_MAX / 2)`.
 * @param {Node} node
 */
function isHugeInMacro(node) {
  const isHuge = (/** @type {Node} */ { kind, opcode, value, referencedDecl }) =>
    (kind === "UnaryOperator" && /^[-~]$/.test(opcode)) || value === "4294967295" || referencedDecl?.name === "npos";
  const divides = isSize(node) && /^([/%]|>>)$/.test(node.opcode ?? "");
  return divides && !isWideOperation(node) && descendants(node.inner[0]).some(isHuge);
}
