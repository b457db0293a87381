function solveNQueens(n) {
  const found = [];
  const queens = [];

  function attacked(r, c) {
    return queens.some((q, i) => q === c || Math.floor((r - i) / Math.abs(c - q)) === 1);
  }

  function search(r) {
    if (r === n) {
      found.push(queens.map((c) => "Q".padStart(c + 1, ".").padEnd(n, ".")));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (attacked(r, c)) continue;
      queens.push(c); // choose
      search(r + 1); // explore
      queens.pop(); // un-choose
    }
  }

  search(0);
  return found;
}
