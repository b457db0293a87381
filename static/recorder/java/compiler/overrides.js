// Checks @Override, which this javac is never shown.
import { ClassFile } from "../classfile.js";
import { library } from "../machine/classes.js";
import { descendants, nameOf } from "./syntax.js";

/**
 * Returns the error that the real javac gives for an @Override, if we are sure that it overrides nothing.
 * @param {import("../program.js").Built} built
 * @returns {import("../../protocol.js").End | undefined}
 */
export function checkOverrides({ source, classes, loader }) {
  const marks = descendants(source.tree).filter(({ kind, text }) => kind === "marker_annotation" && text === "@Override");
  const files = marks.length > 0 ? [...classes.values()].map((bytes) => new ClassFile(bytes)) : [];
  if (!files.every(({ parent, interfaces }) => [parent, ...interfaces].every((name) => classes.has(name) || library.find(name))))
    return undefined;

  /** @type {(type: import("../machine/classes.js").JavaClass, name: string) => boolean} */
  function mayOverride(type, name) {
    const keys = [...type.methods.keys()].filter((key) => key.startsWith(`${name}(`));
    // We have only some of the methods of the library's classes, but all those of its interfaces, and all of Object's but finalize.
    const isPartial = (/** @type {typeof type} */ above) =>
      !above.isOwn && !above.isInterface && (above.parent || name === "finalize");
    return keys.some((key) =>
      [...type.supertypes].some((above) => above !== type && (above.methods.has(key) || isPartial(above))),
    );
  }
  const idle = marks.find(({ parent }) => !files.some((file) => mayOverride(loader.need(file.name), nameOf(parent?.parent))));
  return (
    idle && {
      kind: "syntax",
      message: "method does not override or implement a method from a supertype",
      ...source.position(idle.start),
    }
  );
}
