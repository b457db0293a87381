const N = 8;

function attacked(grid, row, col) {
  for (let r = 0; r < row; r++) {
    const d = row - r;
    if (grid[r][col] === 1) return true;
    if (col - d >= 0 && grid[r][col - d] === 1) return true;
    if (col + d < N && grid[r][col + d] === 1) return true;
  }
  return false;
}

function solve(grid, row) {
  if (row >= N) {
    return true;
  }
  for (let col = 0; col < N; col++) {
    if (!attacked(grid, row, col)) {
      grid[row][col] = 1;
      if (solve(grid, row + 1)) {
        return true;
      }
      grid[row][col] = 0; // backtrack
    }
  }
  return false;
}

const grid = new Array(N).fill(0).map(() => new Array(N).fill(0));
if (solve(grid, 0)) {
  for (const line of grid) {
    console.log(line.join(" "));
  }
} else {
  console.log("No solution exists");
}
