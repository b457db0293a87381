// All that the page needs for "Run my code" and for grading. It is loaded when either first needs it.

import "./editor.js";
import { fetchGroups, isAtHand, keepGroups } from "./downloads.js";
import { joinFiles } from "./files.js";
import { closeLane, recorderOf, runProgram, startSandboxes } from "./runner.js";

const { onUse, recorders, runs } = window.nqueens;

/** What every language needs. */
const shared = ["editor", "diagnoser"];

/** Says of each language that this copy runs whether its recorder can be had without a download. */
async function atHand() {
  const entries = runs.map(async (language) => [language, await isAtHand([recorderOf(language)])]);
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * Stores all that one language needs offline.
 * @param {string} language
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} tell
 */
async function keepOffline(language, signal, tell) {
  const groups = [...shared, recorderOf(language)];
  await fetchGroups(groups, signal, tell);
  await keepGroups(groups);
}

/**
 * Stores the files that are small, and starts a language's sandboxes if that costs little.
 * @param {string} language
 */
async function warmUp(language) {
  const onlyScripts = runs.map(recorderOf).filter((group) => Object.keys(onUse[group]).length === 1);
  await fetchGroups([...shared, ...onlyScripts]);
  const name = recorderOf(language);
  if (!runs.includes(language) || recorders[name].isHeavy || !(await isAtHand([name]))) return;
  await fetchGroups([name]);
  await startSandboxes(0, language);
}

Object.assign(window.nqueens, { code: { atHand, keepOffline, warmUp, runProgram, closeLane, joinFiles } });
