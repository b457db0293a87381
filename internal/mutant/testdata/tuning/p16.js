const N = 8;
const saved = [];
const matrix = [];
for (let i = 0; i < N; i++) {
  matrix.push(new Array(N).fill(0));
}

function canPut(y, x) {
  for (let k = 0; k < x; k++) {
    if (matrix[y][k]) return false;
  }
  for (let k = 1; y - k >= 0 && x - k >= 0; k++) {
    if (matrix[y - k][x - k]) return false;
  }
  for (let k = 1; y + k < N && x - k >= 0; k++) {
    if (matrix[y + k][x - k]) return false;
  }
  return true;
}

function tryColumn(x) {
  if (x === N) {
    saved.push(matrix.map((line) => line.slice()));
    return;
  }
  for (let y = 0; y < N; y++) {
    if (canPut(y, x)) {
      matrix[y][x] = 1;
      tryColumn(x + 1);
      matrix[y][x] = 0;
    }
  }
}

tryColumn(0);
saved.forEach((picture, k) => {
  console.log("Solution #" + (k + 1));
  console.log(picture.map((line) => line.join(" ")).join("\n"));
});
console.log("Total number of solutions: " + saved.length);
