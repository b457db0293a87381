function solveNQueens(n) {
  const found = [];
  const queens = [];
  const [cols, diag, anti] = [new Uint8Array(n), new Uint8Array(2 * n), new Uint8Array(2 * n)];

  function search(r) {
    if (r === n) {
      found.push(queens.map((c) => "Q".padStart(c + 1, ".").padEnd(n, ".")));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols[c] || diag[r - c] || anti[r + c]) continue;
      queens.push(c); // choose
      cols[c] = diag[r - c] = anti[r + c] = 1;
      search(r + 1); // explore
      queens.pop(); // un-choose
      cols[c] = diag[r - c] = anti[r + c] = 0;
    }
  }

  search(0);
  return found;
}
