// Puts the class library together: what is written in this folder, and the classes of TeaVM's that classes.txt lists.
import { ClassFile } from "../classfile.js";
import { library } from "../machine/classes.js";
import { collectors } from "./collectors.js";
import { core } from "./core.js";
import { input } from "./input.js";
import { lists } from "./lists.js";
import { maps } from "./maps.js";
import { mends } from "./mends.js";
import { numbers } from "./numbers.js";
import { output } from "./output.js";
import { point } from "./point.js";
import { random } from "./random.js";
import { sets } from "./sets.js";
import { sorted } from "./sorted.js";
import { streams } from "./streams.js";
import { strings } from "./strings.js";
import { unchanging } from "./unchanging.js";

/** @type {import("./text.js").Classes} */
export const WRITTEN = {
  ...core,
  ...strings,
  ...numbers,
  ...lists,
  ...maps,
  ...sets,
  ...sorted,
  ...streams,
  ...collectors,
  ...unchanging,
  ...mends,
  ...random,
  ...input,
  ...output,
  ...point,
};

/**
 * TeaVM keeps java/util/List as org/teavm/classlib/java/util/TList, and clone as clone0, so that javac can compile them.
 * @param {string} name
 */
const standardName = (name) =>
  name.replace(/org\/teavm\/classlib\/(java\/(?:[a-z]+\/)+)T/g, "$1").replace(/^(clone|getClass)0$/, "$1");

/**
 * Returns the class files that we use, by their standard names.
 * @param {Map<string, Uint8Array>} archive
 * @param {string} listed the text of classes.txt
 */
export function chooseClasses(archive, listed) {
  const isListed = new RegExp(
    `^(${listed
      .split("\n")
      .filter((line) => /^\w/.test(line))
      .join("|")})(\\$.*)?\\.class$`,
  );
  const chosen = [...archive].filter(([path]) => isListed.test(path));
  return new Map(chosen.map(([path, bytes]) => [standardName(path).replace(/\.class$/, ""), bytes]));
}

/** @param {Map<string, Uint8Array>} files */
export function installLibrary(files) {
  library.finder = (name) => {
    // A primitive type has a class only so that an array can name its items.
    if (name.startsWith("primitive ")) return {};
    const written = Object.hasOwn(WRITTEN, name) ? WRITTEN[name] : undefined;
    const bytes = written?.extends === undefined ? files.get(name) : undefined;
    return (written || bytes) && { written, file: bytes && new ClassFile(bytes, standardName) };
  };
}
