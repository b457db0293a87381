/** @param {number} n */
export function solveNQueens(n) {
  /** @type {string[][]} */
  const found = [];
  /** @type {number[]} */
  const queens = [];
  const full = 2 ** n - 1; // bit c stands for column c

  /** @type {(r: number, cols: number, diag: number, anti: number) => void} */
  function search(r, cols, diag, anti) {
    if (r === n) { //@base
      found.push(queens.map((c) => "Q".padStart(c + 1, ".").padEnd(n, "."))); //@solution
      return; //@leave
    }
    let safe = full & ~(cols | diag | anti); //@blocked cols; diag; anti
    while (safe) { //@loop
      const bit = safe & -safe; // the leftmost safe column //@pick
      safe ^= bit; //@drop
      queens.push(31 - Math.clz32(bit)); // choose //@place queen
      // explore: one row down, both diagonals move one column
      search(r + 1, cols | bit, (diag | bit) << 1, (anti | bit) >>> 1); //@explore
      queens.pop(); // un-choose //@remove queen
    }
  }

  search(0, 0, 0, 0); //@start
  return found; //@end
}
