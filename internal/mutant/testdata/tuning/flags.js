const fs = require("fs");
const n = parseInt(fs.readFileSync(0, "utf8"));
const usedRow = new Array(n).fill(false);
const lower = new Array(2 * n - 1).fill(false);
const upper = new Array(2 * n - 1).fill(false);
const rowOf = [];
let total = 0;

function print() {
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      process.stdout.write(rowOf[c] === r ? "Q" : ".");
    }
    process.stdout.write("\n");
  }
  console.log();
}

function fill(col) {
  if (col === n) {
    total++;
    print();
    return;
  }
  for (let row = 0; row < n; row++) {
    if (!usedRow[row] && !lower[row + col] && !upper[n - 1 + col - row]) {
      rowOf[col] = row;
      usedRow[row] = lower[row + col] = upper[n - 1 + col - row] = true;
      fill(col + 1);
      usedRow[row] = lower[row + col] = upper[n - 1 + col - row] = false;
    }
  }
}

fill(0);
console.log("Total: " + total);
