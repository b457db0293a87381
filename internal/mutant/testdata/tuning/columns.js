function isSafe(placed, col) {
  const row = placed.length;
  for (let r = 0; r < row; r++) {
    if (placed[r] === col || Math.abs(placed[r] - col) === row - r) {
      return false;
    }
  }
  return true;
}

function queens(n) {
  const all = [];
  const current = [];
  function search() {
    if (current.length === n) {
      all.push([...current]);
      return;
    }
    for (let col = 0; col < n; col++) {
      if (!isSafe(current, col)) {
        continue;
      }
      current.push(col);
      search();
      current.pop();
    }
  }
  search();
  return all;
}
