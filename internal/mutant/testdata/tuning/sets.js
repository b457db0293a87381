var totalNQueens = function(n) {
  const columns = new Set();
  const hills = new Set();
  const dales = new Set();
  let count = 0;

  const dfs = (row) => {
    if (row === n) {
      count++;
      return;
    }
    for (let col = 0; col < n; col++) {
      if (columns.has(col) || hills.has(row + col) || dales.has(row - col)) continue;
      columns.add(col);
      hills.add(row + col);
      dales.add(row - col);
      dfs(row + 1);
      columns.delete(col);
      hills.delete(row + col);
      dales.delete(row - col);
    }
  };

  dfs(0);
  return count;
};
