// Says what JavaScript each instruction becomes. Chapter 6 of the Java Virtual Machine Specification defines them.
import { CLASS, DOUBLE, LONG, STRING } from "../classfile.js";
import { OPERATIONS } from "./arithmetic.js";
import { spell, typeOfClass } from "./descriptors.js";
import { field, invoke, invokeDynamic, newObject, withClass } from "./members.js";
import { checkNull, itemOrigin, localOrigin, originOf } from "./nulls.js";
import { literal } from "./objects.js";
import { lacking } from "./run.js";

/** @typedef {import("./translate.js").Translation} Translation */

/** The instructions, in the order of their codes. */
const NAMES = `nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 lconst_1
  fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w iload lload fload dload aload
  iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3 fload_0 fload_1 fload_2 fload_3
  dload_0 dload_1 dload_2 dload_3 aload_0 aload_1 aload_2 aload_3 iaload laload faload daload aaload baload caload saload
  istore lstore fstore dstore astore istore_0 istore_1 istore_2 istore_3 lstore_0 lstore_1 lstore_2 lstore_3
  fstore_0 fstore_1 fstore_2 fstore_3 dstore_0 dstore_1 dstore_2 dstore_3 astore_0 astore_1 astore_2 astore_3
  iastore lastore fastore dastore aastore bastore castore sastore pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap
  iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv irem lrem frem drem ineg lneg fneg dneg
  ishl lshl ishr lshr iushr lushr iand land ior lor ixor lxor iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s
  lcmp fcmpl fcmpg dcmpl dcmpg ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple
  if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch ireturn lreturn freturn dreturn areturn return
  getstatic putstatic getfield putfield invokevirtual invokespecial invokestatic invokeinterface invokedynamic
  new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit wide multianewarray
  ifnull ifnonnull goto_w jsr_w`.split(/\s+/);

/** The type for the letter with which an instruction starts. A stands for any object. @type {Record<string, string>} */
const TYPES = { i: "I", l: "J", f: "F", d: "D", a: "A", b: "B", c: "C", s: "S" };
/** @type {Record<string, string>} */
const COMPARISONS = { eq: "===", ne: "!==", lt: "<", ge: ">=", gt: ">", le: "<=" };

/**
 * Each rule is for the instructions whose names fit its pattern, and gets the pattern's groups.
 * @type {[RegExp, (code: Translation, ...groups: string[]) => void][]}
 */
const RULES = [
  [/^aconst_null$/, (code) => code.push("A", "null", originOf("null"))],
  [/^(.)const_(.+)$/, (code, letter, digits) => pushNumber(code, TYPES[letter], Number(digits.replace("m", "-")))],
  [/^(b|s)ipush$/, (code, letter) => pushNumber(code, "I", code.signed(letter === "b" ? 1 : 2))],
  [/^ldc(.*)$/, (code, isWide) => pushConstant(code, code.file.constant(code.unsigned(isWide ? 2 : 1)))],

  [
    /^(.)(load|store)_?(\d?)$/,
    (code, letter, verb, slot) => local(code, TYPES[letter], verb, slot ? Number(slot) : code.unsigned(1)),
  ],
  [/^iinc$/, (code) => increment(code, code.unsigned(1), code.signed(1))],
  [/^wide$/, wide],

  [/^pop(2?)$/, (code, two) => code.write(`/* ${code.pop(two ? "II" : "I")} */`)],
  [/^dup(2?)(?:_x(\d))?$/, (code, two, below = "0") => duplicate(code, two ? 2 : 1, Number(below))],

  [/^(.)(add|sub|mul|div|rem|neg|shl|u?shr|and|x?or|cmp.?|2.)$/, (code, letter, name) => calculate(code, TYPES[letter], name)],

  [/^if(..)$/, (code, test) => branch(code, `${code.pop("I")} ${COMPARISONS[test]} 0`)],
  [/^if_.cmp(..)$/, (code, test) => branch(code, code.pop("II").join(` ${COMPARISONS[test]} `))],
  [/^if(non)?null$/, (code, isNot) => branch(code, `${code.pop("A")} ${isNot ? "!==" : "==="} null`)],
  [/^goto$/, (code) => code.leave(code.jump(code.signed(2)))],
  [/^(table|lookup)switch$/, choose],
  [/^(.?)return$/, (code, letter) => leaveMethod(code, letter ? String(code.pop(TYPES[letter])) : "")],
  [/^athrow$/, (code) => code.leave(`throw ${checkNull(code, code.pop("A")[0], "throw exception")}`)],

  [/^(get|put)(static|field)$/, field],
  [/^invokedynamic$/, invokeDynamic],
  [/^invoke(.+)$/, invoke],
  [/^new$/, newObject],
  [/^checkcast$/, cast],
  [
    /^instanceof$/,
    (code) => withClass(code, code.constant(), (type) => code.push("Z", `+isInstance(${code.pop("A")}, ${type})`)),
  ],
  // There is only one thread, so a lock does nothing.
  [/^monitor(.+)$/, (code, verb) => checkNull(code, code.pop("A")[0], `${verb} synchronized block`)],

  [/^newarray$/, (code) => makeArray(code, `[${"ZCFDBSIJ"[code.unsigned(1) - 4]}`, 1)],
  [/^anewarray$/, (code) => makeArray(code, `[${typeOfClass(code.constant())}`, 1)],
  [/^multianewarray$/, (code) => makeArray(code, code.constant(), code.unsigned(1))],
  [/^arraylength$/, (code) => code.push("I", `${checkNull(code, code.pop("A")[0], "read the array length")}.length`)],
  [/^(.)a(load|store)$/, (code, letter, verb) => item(code, TYPES[letter], verb)],

  // Javac rarely or never writes those that are left. It writes goto_w, for one, only in a method of over 32 kB.
  [/^(.+)$/, refuse],
];

/** What to do for each code. @type {((code: Translation) => void)[]} */
export const INSTRUCTIONS = NAMES.map((name) => {
  const [pattern, rule] = /** @type {(typeof RULES)[0]} */ (RULES.find(([pattern]) => pattern.test(name)));
  const groups = pattern.exec(name)?.slice(1) ?? [];
  return (code) => rule(code, ...groups);
});

/** @type {(code: Translation, name: string) => never} */
function refuse(_, name) {
  throw lacking(`the instruction ${name}`);
}

/** @type {(code: Translation, type: string, value: number) => void} */
function pushNumber(code, type, value) {
  code.push(type, type === "J" ? `${value}n` : String(value), originOf(String(value)));
}

/** @type {(code: Translation, constant: import("../classfile.js").Constant) => void} */
function pushConstant(code, { tag, value }) {
  if (tag === CLASS) withClass(code, value, (type) => code.push("A", `classObject(${type})`));
  else code.push(tag === LONG || tag === DOUBLE ? "J" : "I", `${code.known(tag === STRING ? literal(value) : value)}`);
}

/** @type {(code: Translation, type: string, verb: string, slot: number) => void} */
function local(code, type, verb, slot) {
  if (verb === "load") {
    code.push(type, `v${slot}`, localOrigin(code, slot));
    return;
  }
  code.write(`v${slot} = ${code.pop(type)}`);
  code.written.add(slot);
}

/** @type {(code: Translation, slot: number, amount: number) => void} */
function increment(code, slot, amount) {
  code.write(`v${slot} = (v${slot} + ${amount}) | 0`);
}

/** This prefix gives the next instruction operands of two bytes. @param {Translation} code */
function wide(code) {
  const name = NAMES[code.unsigned(1)];
  if (name === "iinc") increment(code, code.unsigned(2), code.signed(2));
  else local(code, TYPES[name[0]], name.slice(1), code.unsigned(2));
}

/** Copies the top slots, and puts the copy under some more. @type {(code: Translation, count: number, below: number) => void} */
function duplicate(code, count, below) {
  const slots = code.pop("I".repeat(below + count));
  code.restack([...slots.slice(below), ...slots]);
}

/** @type {(code: Translation, type: string, name: string) => void} */
function calculate(code, type, name) {
  const formula = OPERATIONS[type][name];
  const [a, b] = code.pop(!/\bb\b/.test(formula) ? [type] : [type, name.includes("sh") ? "I" : type]);
  if (/div|rem/.test(name) && /[IJ]/.test(type)) code.throwIf(`!${b}`, 'exception("ArithmeticException", "/ by zero")');
  const result = name[0] === "2" ? TYPES[name[1]] : name.startsWith("cmp") ? "I" : type;
  code.push(
    result,
    formula.replace(/\b[ab]\b/g, (operand) => String(operand === "a" ? a : b)),
  );
}

/** @type {(code: Translation, condition: string) => void} */
function branch(code, condition) {
  code.write(`if (${condition}) ${code.jump(code.signed(2))}`);
}

/** @type {(code: Translation, form: string) => void} */
function choose(code, form) {
  const [value] = code.pop("I");
  code.align();
  const otherwise = code.jump(code.signed(4));
  // A table has its lowest and highest keys, and then only jumps. A lookup has its count, and then a key before each jump.
  const first = code.signed(4);
  const length = form === "table" ? code.signed(4) - first + 1 : first;
  const cases = Array.from(
    { length },
    (_, i) => `case ${form === "table" ? first + i : code.signed(4)}: ${code.jump(code.signed(4))}`,
  );
  code.leave(`switch (${value}) { ${cases.join(" ")} default: ${otherwise} }`);
}

/** @type {(code: Translation, result: string) => void} */
function leaveMethod(code, result) {
  code.leave(`${code.owner.isOwn ? "run.depth = depth; run.line = callerLine;" : ""} return ${result}`);
}

/** @param {Translation} code */
function cast(code) {
  const [value] = code.pop("A");
  withClass(code, code.constant(), (type) => {
    code.throwIf(`${value} !== null && !classOf(${value}).isA(${type})`, `badCast(${value}, ${type})`);
    code.push("A", `${value}`, value.origin);
  });
}

/** @type {(code: Translation, arrayType: string, dimensions: number) => void} */
function makeArray(code, arrayType, dimensions) {
  const lengths = code.pop("I".repeat(dimensions));
  code.write(code.noteLine());
  withClass(code, arrayType, (type) =>
    code.push("A", dimensions > 1 ? `newGrid(${type}, [${lengths}])` : `newArray(${type}, ${lengths})`),
  );
}

/** @type {(code: Translation, type: string, verb: string) => void} */
function item(code, type, verb) {
  const [array, index, value] = code.pop(verb === "load" ? "AI" : `AI${type}`);
  const kind = type === "A" ? "object" : type === "B" ? "byte/boolean" : spell(type);
  checkNull(code, array, `${verb === "load" ? "load from" : "store to"} ${kind} array`);
  code.throwIf(`${index} < 0 || ${index} >= ${array}.length`, `badIndex(${index}, ${array}.length)`);
  if (verb === "load") code.push(type, `${array}[${index}]`, /[AI]/.test(type) ? itemOrigin(array, index) : undefined);
  else code.write(`${type === "A" ? `${code.noteLine()} checkStore(${array}, ${value});` : ""} ${array}[${index}] = ${value}`);
}
