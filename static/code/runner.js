// Carries messages between the two halves of a run: the diagnoser, which is Go and
// decides what to run next, and the recorder, which runs the learner's program.
// Each has a sandbox of its own, so the program cannot touch its judge, and
// neither can take the page down with it.

import { fetchGroups, filesIn } from "./downloads.js";
import { Sandbox } from "./sandbox.js";

const { recorders, runs } = window.nqueens;

/**
 * Returns the name of a language's recorder, which is also that of its group of files.
 * @param {string} language
 */
export function recorderOf(language) {
  return Object.keys(recorders).find((name) => recorders[name].languages.includes(language)) ?? "";
}

const diagnoserLimits = { startSeconds: 60, requestSeconds: 15 };

/**
 * A lane has at most one sandbox for each group of files, and runs one program at a time. Lane 0 is the editor's.
 * @typedef {Map<string, { sandbox: Sandbox, language: string, started: Promise<void> }>} Lane
 */

/** @type {Record<number, Lane>} */
const lanes = {};

/** @param {number} number */
function laneOf(number) {
  lanes[number] ??= new Map();
  return lanes[number];
}

/**
 * Gives back the memory of a lane's sandboxes.
 * @param {number} lane
 */
export function closeLane(lane) {
  for (const { sandbox } of laneOf(lane).values()) sandbox.remove("stopped");
  delete lanes[lane];
}

/** @type {(sandbox: Sandbox, group: string, language: string) => Promise<void>} */
async function start(sandbox, group, language) {
  const { [`${group}.js`]: script, ...others } = filesIn(group);
  const contents = await Promise.all(Object.entries(others).map(async ([name, blob]) => [name, await blob.arrayBuffer()]));
  await sandbox.start(await script.text(), { files: Object.fromEntries(contents), language });
}

/**
 * Returns a group's sandbox once it has started.
 * @param {Lane} sandboxes
 * @param {string} group
 * @param {string} language
 */
async function sandboxFor(sandboxes, group, language = "") {
  let entry = sandboxes.get(group);
  if (!entry?.sandbox.alive || entry.language !== language) {
    entry?.sandbox.remove("stopped");
    const sandbox = new Sandbox(recorders[group] ?? diagnoserLimits);
    entry = { sandbox, language, started: start(sandbox, group, language) };
    sandboxes.set(group, entry);
  }
  const { sandbox, started } = entry;
  await started.catch((error) => {
    sandbox.remove("failed");
    throw new Error(lacksMemory(error) ? "memory" : "start", { cause: error.cause });
  });
  return sandbox;
}

/**
 * Returns the diagnoser's sandbox and the recorder's. Their files must have been fetched.
 * @param {number} lane
 * @param {string} language
 */
export function startSandboxes(lane, language) {
  return Promise.all([sandboxFor(laneOf(lane), "diagnoser"), sandboxFor(laneOf(lane), recorderOf(language), language)]);
}

/**
 * Each engine has its own words for memory that it cannot give.
 * @param {Error} error
 */
function lacksMemory({ message, cause }) {
  return message === "died" || /out of memory|allocation failed|not allocate/i.test(`${message} ${cause}`);
}

/**
 * Rewords the failure of a sandbox that the program cannot have caused.
 * @param {Error} error
 * @returns {never}
 */
function withoutBlame(error) {
  const kind = lacksMemory(error) ? "memory" : error.message === "time" ? "slow" : "failed";
  throw new Error(kind, { cause: error.cause });
}

/** This WebAssembly module only declares an empty struct, which a browser knows if it has garbage collection for them. */
const moduleWithStruct = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 3, 1, 0x5f, 0);

/** The first byte of each of the diagnoser's answers. See web/diagnoser. */
const [hasVerdict, isDone] = new TextEncoder().encode("VD");

/**
 * Judges a program, and returns the diagnoser's result. A failure's message is "left out", "too old",
 * "download", "start", "memory", "slow" or a SandboxFailure, and app/judge/program/runner words each.
 * @param {number} lane
 * @param {string} language
 * @param {string} order for the diagnoser
 * @param {AbortSignal} signal
 * @param {(stage: "download" | "start" | "run", fraction: number, verdict?: Uint8Array) => void} tell
 */
export async function runProgram(lane, language, order, signal, tell) {
  if (!runs.includes(language)) throw new Error("left out");
  const name = recorderOf(language);
  const { isReused, limitsPrograms, needsGC } = recorders[name];
  if (needsGC && !WebAssembly.validate(moduleWithStruct)) throw new Error("too old");
  await fetchGroups(["diagnoser", name], signal, (fraction) => tell("download", fraction));
  signal.throwIfAborted();
  tell("start", 0);

  const started = startSandboxes(lane, language);
  const own = ["diagnoser", name].map((group) => laneOf(lane).get(group)?.sandbox);
  const stop = () => {
    for (const sandbox of own) sandbox?.remove("stopped");
  };
  signal.addEventListener("abort", stop);
  try {
    const [diagnoser, recorder] = await started;
    tell("run", 0);
    const ask = (/** @type {string | Uint8Array} */ question) =>
      diagnoser.run(question).catch((error) => {
        throw new Error("failed", { cause: error.cause ?? error.message }); // The program is not to blame.
      });
    const record = (/** @type {Uint8Array} */ request) =>
      recorder.run(new TextDecoder().decode(request)).catch(limitsPrograms ? withoutBlame : undefined);
    let answer = await ask(order);
    while (answer[0] !== isDone) {
      if (answer[0] === hasVerdict) tell("run", 0, answer.subarray(1));
      answer = await ask(answer[0] === hasVerdict ? "" : await record(answer.subarray(1)));
    }
    return answer.subarray(1);
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
    if (!isReused || own[1]?.isRetired) own[1]?.remove("stopped"); // Its next run gets clean globals.
  }
}
