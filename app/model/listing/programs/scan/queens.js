/** @param {number} n */
export function solveNQueens(n) {
  /** @type {string[][]} */
  const found = [];
  /** @type {number[]} */
  const queens = [];

  /** @type {(r: number, c: number) => boolean} */
  const attacked = (r, c) =>
    queens.some((q, i) => q === c || i - q === r - c || i + q === r + c); //@blocked q === c; i - q === r - c; i + q === r + c

  /** @param {number} r */
  function search(r) {
    if (r === n) { //@base
      found.push(queens.map((c) => "Q".padStart(c + 1, ".").padEnd(n, "."))); //@solution
      return; //@leave
    }
    for (let c = 0; c < n; c++) { //@loop
      if (attacked(r, c)) continue; //@ask
      queens.push(c); // choose //@place queen
      search(r + 1); // explore //@explore
      queens.pop(); // un-choose //@remove queen
    }
  }

  search(0); //@start
  return found; //@end
}
