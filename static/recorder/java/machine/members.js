// Translates the instructions that name a class, a field or a method. If we lack that, the run ends when it comes to them.
import { PRIVATE } from "../classfile.js";
import { library } from "./classes.js";
import { keyOf, signatureOf } from "./descriptors.js";
import { linkDynamic } from "./dynamic.js";
import { callOrigin, checkNull, fieldOrigin, spellMethod } from "./nulls.js";

/**
 * @typedef {import("./translate.js").Translation} Translation
 * @typedef {import("./classes.js").JavaClass} JavaClass
 */

/**
 * Translates an instruction, given the name that its class has in the code.
 * @type {(code: Translation, name: string, write: (type: string) => void) => void}
 */
export function withClass(code, name, write) {
  const type = code.owner.loader.find(name);
  if (!type) code.lack(name.replace(/^\[+L|;$/g, "").replaceAll("/", "."));
  write(`${code.known(type)}`);
}

/** @type {(code: Translation, type: JavaClass | undefined) => void} */
function initialise(code, type) {
  code.write(code.noteLine());
  if (type && type !== code.owner) code.write(`if (${code.known(type)}.readyIn !== run.number) ${code.known(type)}.initialise()`);
}

/** @type {(code: Translation, reference: import("../classfile.js").Reference, member: string) => void} */
function lackMember(code, { owner }, member) {
  code.lack(code.owner.loader.find(owner)?.nameOf(member) ?? owner.replaceAll("/", "."));
}

/** @param {Translation} code */
export function newObject(code) {
  const name = code.constant();
  const type = code.owner.loader.find(name);
  initialise(code, type);
  // An exception has the line on which it was made. If our library makes it, we do not know the JDK's message.
  const fields = code.owner.isOwn ? "{line: run.line}" : "{line: run.line, message: undefined}";
  const isException = type?.isA(library.need("java/lang/Throwable"));
  withClass(code, name, (known) =>
    code.push("A", isException ? `Object.assign(${known}.create(), ${fields})` : `${known}.create()`),
  );
}

/** @type {(code: Translation, verb: string, kind: string) => void} */
export function field(code, verb, kind) {
  const reference = code.constant();
  const { name, descriptor } = reference;
  const found = code.owner.loader.find(reference.owner)?.field(name);
  const [value] = verb === "put" ? code.pop([descriptor]) : [];
  const [object] = kind === "field" ? code.pop("A") : [];
  if (!found) lackMember(code, reference, name);
  if (object) checkNull(code, object, `${value ? "assign" : "read"} field "${name}"`);
  else initialise(code, found?.owner);
  const place = object ? `${object}[${JSON.stringify(found?.property ?? "")}]` : `${code.known(found)}.value`;
  if (value) code.write(`${place} = ${value}`);
  else code.push(descriptor, place, fieldOrigin(reference, object));
}

/** @type {(code: Translation, kind: string) => void} */
export function invoke(code, kind) {
  const reference = code.constant();
  if (kind === "interface") code.unsigned(2); // These two bytes repeat what the descriptor says.
  const { parameters, result } = signatureOf(reference.descriptor);
  const key = keyOf(reference);
  const method = code.owner.loader.find(reference.owner)?.method(key);
  const args = code.pop(kind === "static" ? parameters : ["A", ...parameters]);
  if (!method) lackMember(code, reference, key);
  if (kind !== "static" && reference.name !== "<init>") checkNull(code, args[0], `invoke "${spellMethod(reference)}"`);
  initialise(code, kind === "static" ? method?.owner : undefined);

  const isDirect = kind === "static" || kind === "special" || !method || method.flags & PRIVATE;
  const holder = method?.owner.parent ? args[0] : `methodsOf(${args[0]})`;
  const callee = isDirect ? `${code.known(method)}.call` : `${holder}[${JSON.stringify(key)}]`;
  const passed = method?.owner.passesOn?.[reference.name];
  const origin = passed === undefined ? callOrigin(reference) : args[passed].origin;
  // A method that is written in JavaScript may return true or false, where the bytecode wants 1 or 0.
  code.push(result, `${result === "Z" ? "+" : ""}${callee}(${args})`, origin);
}

/** @param {Translation} code */
export function invokeDynamic(code) {
  const site = code.constant();
  code.unsigned(2); // These two bytes are always 0.
  const { parameters, result } = signatureOf(site.descriptor);
  const args = code.pop(parameters);
  code.write(code.noteLine());
  code.push(result, `${code.known(linkDynamic(site, code.owner.loader))}(${args})`);
}
