/** @param {number} n */
export function solveNQueens(n) {
  /** @type {string[][]} */
  const found = [];
  const queens = Array(n);
  const [cols, diag, anti] = [new Set(), new Set(), new Set()];

  /** @param {number} r */
  function search(r) {
    if (r === n) { //@base
      found.push(queens.map((c) => "Q".padStart(c + 1, ".").padEnd(n, "."))); //@solution
      return; //@leave
    }
    for (let c = 0; c < n; c++) { //@loop
      if (cols.has(c) || diag.has(r - c) || anti.has(r + c)) continue; //@blocked cols.has(c); diag.has(r - c); anti.has(r + c)
      queens[r] = c; // choose //@place queen
      cols.add(c); //@place cols
      diag.add(r - c); //@place diag
      anti.add(r + c); //@place anti
      search(r + 1); // explore //@explore
      cols.delete(c); // un-choose //@remove cols
      diag.delete(r - c); //@remove diag
      anti.delete(r + c); //@remove anti
    }
  }

  search(0); //@start
  return found; //@end
}
