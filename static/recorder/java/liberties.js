// Finds what runs here, and what a real javac or java may refuse.
import { descendants, has, nameOf, parametersOf, part } from "./compiler/syntax.js";
import { findMain } from "./outline.js";

/** @param {import("./program.js").Built} built */
export function libertiesOf({ source, classes, loader }) {
  const main = findMain(source.tree)?.member;
  const isUsual = !main || (has(main, "public") && has(main, "static") && parametersOf(main).length === 1);
  const liberties = isUsual ? [] : [{ kind: "main", name: "main" }];

  // This javac never sees an @Override, so we look whether any method of that name overrides one.
  const marked = descendants(source.tree).filter((node) => /@Override\b/.test(part(node, "modifiers")?.text ?? ""));
  const overrides = (/** @type {import("./machine/classes.js").JavaClass} */ type, /** @type {string} */ name) =>
    type.fields.has(name) ||
    [...type.methods.keys()].some(
      (key) => key.startsWith(`${name}(`) && [...type.supertypes].some((above) => above !== type && above.methods.has(key)),
    );
  try {
    const types = [...classes.keys()].map((name) => loader.need(name));
    const idle = marked.map(nameOf).filter((name) => !types.some((type) => overrides(type, name)));
    return [...liberties, ...idle.map((name) => ({ kind: "override", name }))];
  } catch {
    // A class extends one that we lack, which its first run will say.
    return liberties;
  }
}
