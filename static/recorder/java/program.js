// One text of a learner's program: as it was written, or with a size or a small change in it. Each is compiled by itself.
import { ourFailure } from "../protocol.js";
import { whatIsLacking } from "./compiler/errors.js";
import { checkOverrides } from "./compiler/overrides.js";
import { Source } from "./compiler/source.js";
import { nameOf } from "./compiler/syntax.js";
import { programLoader } from "./machine/classes.js";
import { findMain } from "./outline.js";
import { HOOKS, HOOKS_FILE } from "./recording/hooks.js";
import { instrument } from "./recording/instrument.js";
import { findVoidLambdas } from "./recording/lambdas.js";

/**
 * @typedef {import("./compiler/javac.js").Javac} Javac
 * @typedef {object} Built A text that is ready to run.
 * @property {Source} source
 * @property {Map<string, Uint8Array>} classes
 * @property {import("./machine/classes.js").Loader} loader
 * @property {string} mainClass
 * @property {import("./recording/sites.js").Sites} [sites] if it has hooks
 */

/**
 * @param {Javac} javac
 * @param {import("./compiler/stubs.js").Declarations} declarations
 * @param {string} text
 * @returns {Promise<Built | import("../protocol.js").End>}
 */
export async function build(javac, declarations, text) {
  try {
    const source = new Source(text);
    const { classes, errors } = await javac.compile({ [source.path]: String(source.text()) });
    const { negativeZero } = source;
    if (negativeZero) return { kind: "missing", name: "the constant −0.0", line: source.position(negativeZero.start).line };
    const built = { source, classes, loader: programLoader(classes), mainClass: nameOf(findMain(source.tree)?.owner) };
    if (errors.length === 0) return checkOverrides(built) ?? built;
    const [{ message, position }] = errors;
    const [place, lacking] = [
      source.position(source.writtenOffset(Math.max(position, 0))),
      whatIsLacking(message, source, declarations),
    ];
    return lacking ? { kind: "missing", name: lacking, line: place.line } : { kind: "syntax", message, ...place };
  } catch (error) {
    return ourFailure("Java compiler", error);
  }
}

/**
 * Compiles a program again with hooks. If that fails, it is returned as it was, and has a verdict but no recording.
 * @type {(javac: Javac, built: Built) => Promise<Built>}
 */
export async function withHooks(javac, built) {
  const { source } = built;
  try {
    const { text, sites } = instrument(source, await findVoidLambdas(javac, source));
    const { classes, errors } = await javac.compile({ [source.path]: text, ...HOOKS_FILE });
    classes.delete(HOOKS.replace(".", "/"));
    if (errors.length === 0) return { ...built, classes, sites };
  } catch {
    // The verdict does not need the hooks, so a crash here is no reason to withhold it.
  }
  return built;
}
