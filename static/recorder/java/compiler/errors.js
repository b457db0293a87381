// Tells a mistake in a program from an error that only our compiler would give, for lack of a part of the JDK.

/**
 * Returns the name of what we lack, if that is the cause of an error.
 * @param {string} message javac's
 * @param {import("./source.js").Source} source
 * @param {import("./stubs.js").Declarations} declarations
 * @returns {string | undefined}
 */
export function whatIsLacking(message, source, { changes, absent, packages }) {
  if (message.includes("preview feature")) return "a version of Java after 21";
  const [, unreadable] = /class file for (\S+) not found/.exec(message) ?? [];
  if (unreadable) return unreadable;
  const isSupported = (/** @type {string} */ name) => changes.has(name.replaceAll(".", "/"));
  const isImported = (/** @type {string} */ name) => source.imports.some((imported) => imported.startsWith(`${name}.`));

  const [, missingPackage] = /^package (\S+) does not exist|location: package (\S+)/.exec(message)?.filter(Boolean) ?? [];
  const [, symbol = ""] = /(?:symbol: +(?:class|variable)|^package) ([\w.$]+)/.exec(message) ?? [];
  const simpleName = symbol.replace(/.*\./, "");
  if (absent.has(simpleName) || (symbol === "Pair" && source.isForJudge)) return symbol;
  if (missingPackage && !isListed(missingPackage)) {
    // A name such as java.utils is a slip. Any other package that is imported may well be there on the learner's machine.
    const exists = missingPackage.startsWith("java.")
      ? packages.has(missingPackage)
      : isImported(missingPackage) || missingPackage.startsWith("javax.");
    if (exists) return symbol === missingPackage ? symbol : `${missingPackage}.${symbol}`;
  }
  const fromElsewhere = source.imports.some(
    (imported) => imported.endsWith(".*") && !isListed(imported.slice(0, -2)) && !isSupported(imported.slice(0, -2)),
  );
  if (fromElsewhere && /^[A-Z][a-z]/.test(symbol)) return symbol;

  // The toolchain's classes lack a few of the JDK's interfaces, which declarations.txt cannot add.
  if (/java\.\S+ (cannot be converted|conforms) to java\.\w+\.(Serializable|Cloneable)|StringBu.*Comparable/s.test(message))
    return "an interface of a standard class";
  // What is left may be about a class of ours that is declared only in part. The candidates' parameters do not count.
  const subjects = message.replace(/^( +(?:method|constructor) [^(]*)\(.*|^ +\(.*/gm, "$1");
  return subjects.match(/\bjava(\.[a-z]+)+\.[A-Z]\w*/g)?.find((name) => !isSupported(name));
}

/** Every class that the JDK has in these packages is either declared, or listed as absent. */
export const LISTED_PACKAGES = ["java.lang", "java.io", "java.math", "java.util", "java.util.function", "java.util.stream"];

/** @param {string} name */
const isListed = (name) => LISTED_PACKAGES.includes(name);
