// Makes the declarations that javac compiles against the same as the JDK's, for the classes that we support.
//
// TeaVM's own differ. With no println(char[]), for one, javac would choose println(Object) and the program would print
// an address. declarations.txt lists the differences, and testdata/declarations.mjs explains and makes that file.
import { BRIDGE, CLASS, ClassFile, UTF8 } from "../classfile.js";
import { joined, readArchive, u2, u4, withLength, writeArchive } from "./archive.js";

/**
 * @typedef {object} Declarations
 * @property {Map<string, string[][]>} changes for each class that we support, the words of each of its lines
 * @property {Set<string>} absent the JDK's classes that are not declared at all, in the packages in which we support any
 * @property {Set<string>} packages the JDK's
 */

/** @type {(text: string) => Declarations} */
export function readDeclarations(text) {
  const blocks = text
    .split(/\n(?=\w)/)
    .slice(1)
    .map((block) =>
      block
        .trim()
        .split("\n")
        .map((line) => line.trim().split(" ")),
    );
  const changes = new Map(blocks.map(([[name], ...lines]) => [name, lines]));
  const [absent, packages] = ["absent", "packages"].map((name) => new Set(changes.get(name)?.flat()));
  return { changes, absent, packages };
}

/** @type {(archive: Uint8Array, declarations: Declarations) => Uint8Array} */
export function mendStubs(archive, { changes }) {
  const files = readArchive(archive);
  for (const [name, lines] of changes) {
    const bytes = files.get(`${name}.class`);
    if (bytes && lines.length > 0) files.set(`${name}.class`, mend(new ClassFile(bytes), lines));
  }
  return writeArchive(files);
}

/** A member is told from the others by its name and its parameters. @type {(member: {name: string, descriptor: string}) => string} */
export const identify = ({ name, descriptor }) => name + descriptor.slice(0, descriptor.indexOf(")") + 1);

/** @type {(file: ClassFile, lines: string[][]) => Uint8Array} */
function mend(file, lines) {
  /** @type {Uint8Array[]} */
  const constants = [];
  const add = (/** @type {number} */ tag, /** @type {Uint8Array} */ bytes) =>
    file.offsets.length + constants.push(joined([Uint8Array.of(tag), bytes])) - 1;
  const text = (/** @type {string} */ value) => add(UTF8, withLength(value));
  const type = (/** @type {string} */ name) => add(CLASS, u2(text(name)));
  /** @type {(name: string, ...numbers: number[]) => Uint8Array} */
  const attribute = (name, ...numbers) => joined([u2(text(name)), u4(2 * numbers.length), u2(...numbers)]);
  /** @param {Uint8Array[]} items */
  const list = (items) => joined([u2(items.length), ...items]);

  const removed = new Set(lines.filter(([sign]) => sign === "-").map(([, member]) => member));
  const added = lines
    .filter(([sign]) => sign === "+")
    .map(([, flags, name, descriptor, signature = "-", ...thrown]) => {
      const attributes = signature === "-" ? [] : [attribute("Signature", text(signature))];
      if (thrown.length > 0) attributes.push(attribute("Exceptions", thrown.length, ...thrown.map(type)));
      return { name, descriptor, bytes: joined([u2(Number(flags), text(name), text(descriptor)), list(attributes)]) };
    });
  // Of two members that are alike, the later one is kept.
  const kept = [...file.fields, ...file.methods].filter((member) => !removed.has(identify(member)) && !(member.flags & BRIDGE));
  const members = [...new Map([...kept, ...added].map((member) => [identify(member), member])).values()];
  const [fields, methods] = [false, true].map((isMethod) =>
    members.filter(({ descriptor }) => (descriptor[0] === "(") === isMethod),
  );
  return joined([
    file.bytes.subarray(0, 8),
    u2(file.offsets.length + constants.length),
    file.bytes.subarray(10, file.constantsEnd),
    ...constants,
    file.bytes.subarray(file.constantsEnd, file.constantsEnd + 8 + 2 * file.interfaces.length),
    list(fields.map(({ bytes }) => bytes)),
    list(methods.map(({ bytes }) => bytes)),
    file.bytes.subarray(file.attributesStart),
  ]);
}
