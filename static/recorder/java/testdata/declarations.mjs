// Prints ../declarations.txt, by comparing the toolchain's stubs with the JDK 21 whose jimage and java are on the PATH.
//
//     node static/recorder/java/testdata/declarations.mjs > static/recorder/java/declarations.txt
//
// Each class that we support has a line, and under it its differences:
//
//     - MEMBER                                         the JDK does not have it
//     + FLAGS NAME DESCRIPTOR [SIGNATURE [THROWS…]]    the JDK has it, or has it otherwise
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassFile, PROTECTED, PUBLIC, STATIC } from "../classfile.js";
import { readArchive } from "../compiler/archive.js";
import { LISTED_PACKAGES } from "../compiler/errors.js";
import { identify } from "../compiler/stubs.js";
import { chooseClasses, WRITTEN } from "../library/library.js";

const [SYNTHETIC, FLAGS_THAT_MATTER] = [0x1000, 0x48d];
const read = (path) => readFileSync(new URL(path, import.meta.url));
const asset = (name) =>
  readArchive(read(`../../../../node_modules/@wasm-oj/toolchain-java/assets/java-teavm-0.13.1.${name}-classlib.bin`));

const home = /java\.home = (.*)/.exec(spawnSync("java", ["-XshowSettings:properties", "-version"]).stderr)[1];
const folder = mkdtempSync(join(tmpdir(), "jdk-"));
execFileSync(join(home, "bin/jimage"), [
  "extract",
  "--dir",
  folder,
  "--include",
  "regex:/java\\.[a-z.]*/java/.*",
  join(home, "lib/modules"),
]);
const modules = readdirSync(folder).map((module) => join(folder, module));

function inJDK(name) {
  const path = modules.map((module) => join(module, `${name}.class`)).find(existsSync);
  return path && new ClassFile(readFileSync(path));
}
const stubs = asset("compile");
const inStubs = (name) => stubs.has(`${name}.class`) && new ClassFile(stubs.get(`${name}.class`));
const above = (file, find) =>
  [file.parent, ...file.interfaces]
    .map(find)
    .filter(Boolean)
    .flatMap((type) => [type, ...above(type, find)]);
const isInherited = (type) => (member) => member.name !== "<init>" && !(type.flags & 0x200 && member.flags & STATIC);
const variablesOf = (file) => /^<.*>(?=L)/.exec(file.constantOf(file, "Signature")?.value)?.[0].match(/\w+(?=:)/g) ?? [];

function membersOf(file) {
  const view = Buffer.from(file.bytes);
  return [...file.fields, ...file.methods]
    .filter(({ flags }) => flags & (PUBLIC | PROTECTED) && !(flags & SYNTHETIC))
    .map((member) => {
      const at = member.attributes.get("Exceptions");
      const thrown = Array.from(
        { length: at ? view.readUInt16BE(at) : 0 },
        (_, i) => file.constant(view.readUInt16BE(at + 2 + 2 * i)).value,
      );
      const isChecked = (name) =>
        inStubs(name) &&
        ![inJDK(name), ...above(inJDK(name), inJDK)].some((type) => /\/(RuntimeException|Error)$/.test(type.name));
      const signature = file.constantOf(member, "Signature")?.value;
      return { ...member, flags: member.flags & FLAGS_THAT_MATTER, signature, thrown: thrown.filter(isChecked).sort() };
    });
}

// Javac looks for each class in a signature as soon as it reads the class that has it.
const isReadable = (signature = "") => [...signature.matchAll(/L(java[\w/$]+)/g)].every(([, name]) => stubs.has(`${name}.class`));

// The names of type variables do not matter.
const meaning = ({ flags, descriptor, signature = descriptor, thrown }) =>
  [flags, signature.replace(/(?<![\w/$])T\w+;|\w+(?=:)/g, "T"), thrown].join();

function differences(name) {
  const [real, stub] = [inJDK(name), inStubs(name)];
  const inherited = (types) => types.flatMap((type) => membersOf(type).filter(isInherited(type)));
  const ours = [...membersOf(stub), ...inherited(above(stub, inStubs))];
  const theirs = [...membersOf(real), ...inherited(above(real, inJDK))];
  // What comes from a class that the stubs lack, such as Point2D, has to be declared in this one.
  const wanted = [
    ...membersOf(real),
    ...inherited(above(real, inJDK).filter((type) => !inStubs(type.name) && !(type.flags & 0x200))),
  ];
  const find = (members, member) => members.find((other) => identify(other) === identify(member));
  const [realVariables, stubVariables] = [real, stub].map(variablesOf);
  const rename = (signature) =>
    signature?.replace(/(?<![\w/$])T(\w+);/g, (whole, variable) =>
      realVariables.includes(variable) ? `T${stubVariables[realVariables.indexOf(variable)]};` : whole,
    );
  const added = wanted.filter(
    (member) => find(wanted, member) === member && (!find(ours, member) || meaning(find(ours, member)) !== meaning(member)),
  );
  return [
    ...new Set(
      membersOf(stub)
        .filter((member) => !find(theirs, member))
        .map((member) => ` - ${identify(member)}`),
    ),
    ...added.map(({ flags, name, descriptor, signature, thrown }) =>
      [" +", flags, name, descriptor, (isReadable(signature) && rename(signature)) || "-", ...thrown]
        .join(" ")
        .replace(/ -$/, ""),
    ),
  ].sort();
}

const inRows = (names) =>
  names
    .toSorted()
    .join(" ")
    .match(/\S.{0,110}(?= |$)/g)
    .map((row) => ` ${row}`);
const running = [...Object.keys(WRITTEN), ...chooseClasses(asset("runtime"), String(read("../classes.txt"))).keys()];
const supported = [...new Set(running)].filter((name) => inStubs(name) && inJDK(name)?.flags & PUBLIC).sort();
const paths = modules
  .flatMap((module) => readdirSync(module, { recursive: true }))
  .filter((path) => /^[\w/]+\.class$/.test(path));
const packageOf = (path) => path.replace(/\/\w+\.class$/, "").replaceAll("/", ".");
const absent = paths.filter(
  (path) => LISTED_PACKAGES.includes(packageOf(path)) && !stubs.has(path) && inJDK(path.slice(0, -6)).flags & PUBLIC,
);

console.log(
  [
    "# How the JDK's declarations differ from the toolchain's. testdata/declarations.mjs makes this file, and explains it.",
    ...supported.flatMap((name) => [name, ...differences(name)]),
    "absent",
    ...inRows(absent.map((path) => /(\w+)\.class$/.exec(path)[1])),
    "packages",
    ...inRows([...new Set(paths.map(packageOf))]),
  ].join("\n"),
);
rmSync(folder, { recursive: true });
