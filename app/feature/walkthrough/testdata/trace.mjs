// Steps through queens.mjs in V8's debugger for each n in the arguments, and prints every line at which it stops.
import { Session } from "node:inspector";

const { solveNQueens } = await import("./queens.mjs");
const ours = (frame) => scripts.get(frame.location.scriptId)?.endsWith("/queens.mjs");
const scripts = new Map();
const session = new Session();
let visits;

session.connect();
session.on("Debugger.scriptParsed", ({ params }) => scripts.set(params.scriptId, params.url));
session.on("Debugger.paused", ({ params: { callFrames } }) => {
  const [top] = callFrames;
  const closingBrace = top.returnValue && top.functionName === "search";
  if (ours(top) && !closingBrace) {
    const calls = callFrames.filter((frame) => ["search", "attacked"].includes(frame.functionName));
    visits.push({ Line: top.location.lineNumber + 1, Depth: calls.length });
  }
  session.post(ours(top) || visits.length === 0 ? "Debugger.stepInto" : "Debugger.resume");
});
session.post("Debugger.enable");

for (const n of process.argv.slice(2)) {
  visits = [];
  session.post("Debugger.pause");
  solveNQueens(Number(n));
  console.log(JSON.stringify(visits));
}
