import { solveNQueens } from "./queens.js";

for (const n of process.argv.slice(2).map(Number)) {
  console.log(`n = ${n}`);
  for (const board of solveNQueens(n)) console.log(board.join(" "));
}
