import { solveNQueens } from "./queens.js";

for (let n = 1; n <= Number(process.argv[2]); n++) {
  console.log(`n = ${n}`);
  for (const board of solveNQueens(n)) console.log(board.join(" "));
}
