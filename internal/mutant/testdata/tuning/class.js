const readline = require("readline");

class Board {
  constructor(size) {
    this.size = size;
    this.queens = [];
  }

  isFree(row, col) {
    return this.queens.every((c, r) => c !== col && Math.abs(c - col) !== row - r);
  }

  solve(row) {
    if (row === this.size) return true;
    for (let col = 0; col < this.size; col++) {
      if (this.isFree(row, col)) {
        this.queens.push(col);
        if (this.solve(row + 1)) return true;
        this.queens.pop();
      }
    }
    return false;
  }

  toString() {
    const lines = this.queens.map((c) => ". ".repeat(c) + "Q " + ". ".repeat(this.size - c - 1));
    return lines.join("\n");
  }
}

const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
rl.question("Board size? ", (answer) => {
  const board = new Board(Number(answer));
  if (board.solve(0)) {
    console.log(board.toString());
  } else {
    console.log("No solution");
  }
  rl.close();
});
