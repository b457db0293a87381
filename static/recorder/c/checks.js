// Puts the hooks that find undefined behaviour into a program.
//
// A check wraps only an index or an argument, so the expression around it keeps its type and can still be assigned to.
// What the check needs to know of an array it gets from a second copy of the array's text, if that changes nothing.
import {
  bare,
  calleeOf,
  descendants,
  dressed,
  integerType,
  isPointer,
  isSize,
  mayChange,
  operands,
  operatorOf,
  scanned,
  startsUnset,
  targetOf,
  typeOf,
} from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */

const INDEXED = /^(std::)?(vector<|array<|deque<|bitset<|string$|basic_string<)/;
const BITS = /^(std::)?(vector<bool|bitset<)/;
const STRING = /^(std::)?(basic_)?string\b/;
/** For each of the library's functions that reads a text up to its 0, the argument that is one. @type {Record<string, number>} */
const READS_TEXT = { puts: 0, fputs: 0, strlen: 0, strdup: 0, strcpy: 1, strcat: 1 };
/** The types that are too narrow for scanf's %d, and for its %ld, which has been made %lld. @type {Record<string, RegExp>} */
const TOO_NARROW = { "": /^((un)?signed )?(_Bool|bool|char|short)$/, ll: /^((un)?signed )?(_Bool|bool|char|short|int)$/ };

export class Checks {
  #unit;
  #sites;
  #declarations;
  #wrap;

  /**
   * @param {import("./unit.js").Unit} unit
   * @param {import("./sites.js").Sites} sites
   * @param {Map<string, Node>} declarations
   * @param {(node: Node, before: string, after: string) => void} wrap
   */
  constructor(unit, sites, declarations, wrap) {
    this.#unit = unit;
    this.#sites = sites;
    this.#declarations = declarations;
    this.#wrap = wrap;
  }

  /**
   * Adds the checks that an expression itself needs.
   * @param {Node} node
   */
  guard(node) {
    const [first, second] = operands(node);
    const operator = operatorOf(node);
    if (operator === "[]") this.#subscript(node, first, second);
    else if ((operator === "*" && node.kind === "UnaryOperator") || (node.isArrow && node.kind === "MemberExpr"))
      this.#dereference(node, first);
    else if (node.kind === "CallExpr" && !this.#declarations.has(bare(first).referencedDecl?.id)) this.#libraryCall(node);
    else if (operator === "<<" && second && typeOf(bare(second)).match(/^char ?(\*|\[)/)) this.#checkText(second);
    if (node.kind === "DeclRefExpr" || node.kind === "MemberExpr") this.#variable(node);
    if (node.kind === "ReturnStmt" && first?.castKind === "ArrayToPointerDecay") this.#returnedArray(first);
  }

  /**
   * Returns a node's text in brackets, if running it twice does no harm.
   * @param {Node} node
   */
  #again(node) {
    return node.isWhole && !descendants(node).some(mayChange) ? `(${this.#unit.text.slice(node.start, node.end)})` : undefined;
  }

  /** @type {(node: Node, base: Node, index: Node) => void} */
  #subscript(node, base, index) {
    const [again, type] = [this.#again(base), typeOf(bare(base))];
    // It is allowed to take the address just past the last item.
    if (!again || (operatorOf(dressed(node).parent) === "&" && dressed(node).parent.inner.length === 1)) return;
    if (node.kind === "CXXOperatorCallExpr") {
      if (INDEXED.test(type))
        this.#index(node, base, index, `0, 0, __nq_length(${again})`, {
          isString: STRING.test(type),
          holdsBits: BITS.test(type),
        });
    } else if (isPointer(base)) {
      const isArray = base.castKind === "ArrayToPointerDecay" && !type.includes("[]");
      this.#index(node, base, index, `${again}, sizeof *${again}, ${isArray ? `sizeof ${again} / sizeof *${again}` : -1}`);
    }
  }

  /** @type {(item: Node, base: Node, index: Node, facts: string, container?: object) => void} */
  #index(item, base, index, facts, container = {}) {
    this.#wrap(index, `__nq_index(${this.#sites.addCheck(base, { ...this.#access(item), ...container })}, ${facts}, (`, "))");
  }

  /** @param {Node} item */
  #access(item) {
    return { isRead: this.#isUsed(item), isWritten: targetOf(dressed(item).parent) === dressed(item) };
  }

  /** @type {(node: Node, pointer: Node) => void} */
  #dereference(node, pointer) {
    const inner = bare(pointer);
    const isOfItems = isPointer(pointer) && !/^(void|.*FILE) ?\*$/.test(typeOf(pointer));
    if (!isOfItems || inner.kind === "CXXThisExpr" || (inner.kind === "CXXOperatorCallExpr" && operatorOf(inner) === "->"))
      return;
    if (inner.kind === "BinaryOperator" && inner.opcode === "+" && isPointer(inner.inner[0])) {
      // The sum may run on into the next row of a grid, so only the block as a whole bounds it.
      const [base, index] = inner.inner;
      const again = this.#again(base);
      if (again) this.#index(node, base, index, `${again}, sizeof *${again}, -1`);
      return;
    }
    const again = this.#again(pointer);
    if (!again) return;
    const check = this.#sites.addCheck(pointer, node.kind === "UnaryOperator" ? this.#access(node) : {});
    this.#wrap(pointer, "((", `) + __nq_index(${check}, ${again}, sizeof *${again}, -1, 0))`);
  }

  /** @param {Node} node */
  #variable(node) {
    const declaration = this.#declarations.get(node.referencedDecl?.id ?? node.referencedMemberDecl);
    const mayBeUnset = declaration && (startsUnset(declaration) || (declaration.kind === "FieldDecl" && !declaration.isBitfield));
    const again = mayBeUnset && node.valueCategory === "lvalue" && this.#isUsed(node) && this.#again(node);
    if (!again) return;
    // In C, what a comma gives cannot be assigned to.
    const user = dressed(node).parent;
    this.#wrap(
      targetOf(user) === dressed(node) ? user : node,
      `(__nq_read(${this.#sites.addCheck(node)}, &${again}, sizeof ${again}), `,
      ")",
    );
  }

  /**
   * Reports whether an expression is a number or a pointer whose value matters. To copy one that has no value yet does no harm.
   * @param {Node} node
   */
  #isUsed(node) {
    if (!isPointer(node) && !integerType(node) && !/^(short|float|double)$/.test(typeOf(node))) return false;
    const [outer, user] = [dressed(node), dressed(node).parent];
    if (targetOf(user) === outer) return operatorOf(user) !== "=";
    const isCopied = node.kind !== "DeclRefExpr" && (operatorOf(user) === "=" || user.kind === "VarDecl");
    const isPassedOn = user.kind.endsWith("CallExpr") && this.#declarations.has(bare(user.inner[0]).referencedDecl?.id);
    let reader = node;
    while (reader !== outer && reader.castKind !== "LValueToRValue") reader = reader.parent;
    return reader.castKind === "LValueToRValue" && !isCopied && !(isPassedOn && node.kind === "DeclRefExpr");
  }

  /** @param {Node} node */
  #returnedArray(node) {
    const array = this.#declarations.get(bare(node).referencedDecl?.id);
    if (array?.parent.kind === "DeclStmt" && !array.storageClass)
      this.#refuse(node, "it returns a local array, which is gone once the function ends:");
  }

  /** @param {Node} call */
  #libraryCall(call) {
    const [name, args] = [calleeOf(call), call.inner.slice(1)];
    const target = args[0] && this.#again(args[0]);
    if (Object.hasOwn(READS_TEXT, name)) this.#checkText(args[READS_TEXT[name]]);
    if (/^mem(set|cpy|move)$/.test(name) && target && args[2]) {
      this.#wrap(args[2], `__nq_fits(${this.#sites.addCheck(args[0], { user: name })}, ${target}, (`, "))");
    } else if (name === "strcpy" && target && this.#again(args[1])) {
      const size = `__builtin_strlen(${this.#again(args[1])}) + 1`;
      this.#wrap(call, `(__nq_fits(${this.#sites.addCheck(args[0], { user: name })}, ${target}, ${size}), `, ")");
    } else if (name === "scanf") {
      for (const arg of args.slice(1).filter(integerType)) this.#refuse(arg, "scanf needs an address, and gets the value of");
      for (const { length, target } of scanned(call, this.#unit.text)) {
        if (TOO_NARROW[length]?.test(typeOf(target))) this.#refuse(target.parent, "scanf writes more bytes than there are at");
      }
    } else if (/^(f|s|sn)?printf$/.test(name)) {
      this.#formatted(args);
      // The length is known only once the text has been written, along with its 0.
      if (name === "sprintf" && target)
        this.#wrap(call, `(__nq_fits(${this.#sites.addCheck(args[0], { user: name })}, ${target}, 1 + `, ") - 1)");
    }
  }

  /**
   * Stops the program when it comes to a value that is of the wrong kind there.
   * @type {(node: Node, complaint: string) => void}
   */
  #refuse(node, complaint) {
    this.#wrap(node, `(__nq_refuse(${this.#sites.addCheck(node, { user: complaint })}), `, ")");
  }

  /** @param {Node | undefined} node */
  #checkText(node) {
    if (node && isPointer(node) && bare(node).kind !== "StringLiteral")
      this.#wrap(node, `__nq_text(${this.#sites.addCheck(node)}, (__nq_char *)(`, "))");
  }

  /**
   * On a 64-bit machine, %d and %ld can each print any whole number. Here the width must be the very one that the format names.
   * @param {Node[]} args
   */
  #formatted(args) {
    const at = args.findIndex((arg) => bare(arg).kind === "StringLiteral");
    const format = at < 0 ? "%*" : bare(args[at]).value.replaceAll("%%", "");
    if (/%[^a-z]*[*$]/i.test(format)) return;
    for (const [i, [conversion]] of [...format.matchAll(/%[^a-z]*[hlzjt]*[a-z]/gi)].entries()) {
      const arg = args[at + 1 + i];
      const [isWide, wantsWhole] = [/ll|j/.test(conversion), /[diuxoc]$/i.test(conversion)];
      if (!arg) break;
      const [isFraction, isText] = [/double$/.test(typeOf(arg)), conversion.endsWith("s")];
      if (wantsWhole ? isFraction || isPointer(arg) : integerType(arg) && /[sfg]$/.test(conversion)) {
        this.#refuse(arg, "the format wants another type than that of");
      } else if (isText && !conversion.includes(".")) {
        this.#checkText(arg);
      } else if (isSize(arg) && isWide) {
        this.#wrap(arg, "(__nq_long)(__nq_int)(", ")");
      } else if (isSize(arg) && /z[uxo]/i.test(conversion)) {
        // A huge size would be printed with too few digits.
        this.#wrap(arg, " __nq_narrow((__nq_size)(", "))");
      } else if (wantsWhole && integerType(arg) && isWide !== typeOf(arg).endsWith("long long")) {
        this.#wrap(arg, isWide ? "(__nq_long)(" : "(__nq_int)(", ")");
      }
    }
  }
}
