/** @param {number} n */
export function solveNQueens(n) {
  /** @type {string[][]} */
  const found = [];
  /** @type {string[]} */
  const board = [];
  const [cols, diag, anti] = [new Set(), new Set(), new Set()];

  /** @param {number} r */
  function search(r) {
    if (r === n) { //@base
      found.push(board); //@solution
      return; //@leave
    }
    for (let c = 0; c < n; c++) { //@loop
      if (cols.has(c) || diag.has(r - c) || anti.has(r + c)) continue; //@blocked cols.has(c); diag.has(r - c); anti.has(r + c)
      board.push("Q".padStart(c + 1, ".").padEnd(n, ".")); // choose //@place queen
      cols.add(c); //@place cols
      diag.add(r - c); //@place diag
      anti.add(r + c); //@place anti
      search(r + 1); // explore //@explore
      board.pop(); // un-choose //@remove queen
      cols.delete(c); //@remove cols
      diag.delete(r - c); //@remove diag
      anti.delete(r + c); //@remove anti
    }
  }

  search(0); //@start
  return found; //@end
}
