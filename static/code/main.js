// All that the page needs for "Run my code". It is loaded when that view first opens.

import "./editor.js";
import { fetchGroup, isKept, keepGroup, progressOf } from "./downloads.js";
import { runProgram, sandboxFor } from "./runner.js";

/** @type {import("./downloads.js").Group[]} */
const everything = ["editor", "runner", "python"];

/** @param {(fraction: number) => void} tell */
async function keepEverything(tell) {
  const meter = setInterval(() => tell(progressOf(everything)), 250);
  await Promise.all(everything.map(keepGroup)).finally(() => clearInterval(meter));
}

/**
 * Stores the files that JavaScript needs, and starts the language's sandboxes if their files are all stored.
 * @param {"python" | "javascript"} language
 */
async function warmUp(language) {
  await Promise.all([fetchGroup("editor"), fetchGroup("runner")]);
  if (await isKept(language === "python" ? everything : ["runner"]))
    await Promise.all([sandboxFor("diagnoser"), sandboxFor(language)]);
}

Object.assign(window.nqueens, { code: { keepEverything, warmUp, runProgram } });
