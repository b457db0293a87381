// The state of the run that is under way. Translated code outlives a run, and so holds none itself.
import { Ending } from "../../protocol.js";
import { MOST_DEPTH } from "../../tracker.js";

/** @typedef {import("../world.js").World} World */

export const run = {
  /** A class has been initialised if it has this number. */
  number: 0,
  /** The line of the program that is calling or throwing. */
  line: 0,
  /** The calls of the program's own methods that are under way. */
  depth: 0,
  libraryTurns: 0,
  /** @type {import("../../limits.js").Limits} */
  limits: /** @type {any} */ (undefined),
  /** @type {World} */
  world: /** @type {any} */ (undefined),

  /** @type {(limits: import("../../limits.js").Limits, world: World) => void} */
  start(limits, world) {
    Object.assign(run, { number: run.number + 1, line: 0, depth: 0, limits, world });
  },

  /** Starts a call, and returns the depth before it. */
  enter() {
    run.limits.tick();
    if (run.depth >= MOST_DEPTH) run.limits.stop("depth");
    return run.depth++;
  },

  /** The library's loops are not the program's work, so only the clock ends them. */
  turnInLibrary() {
    if ((++run.libraryTurns & 0xffff) === 0) run.limits.checkClock();
  },
};

/**
 * Returns what ends a run that needs something which we do not have.
 * @param {string} name
 */
export const lacking = (name) => new Ending({ kind: "missing", name });
