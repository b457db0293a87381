/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const output = [];
  const chess = Array.from({ length: n }, () => Array(n).fill("."));
  placeQueens(chess, 0, output);
  return output;
};

var placeQueens = function (chess, r, output) {
  if (r === chess.length) {
    output.push(chess.map((cells) => cells.join("")));
    return;
  }
  for (let c = 0; c < chess.length; c++) {
    if (!isOpen(chess, r, c)) {
      continue;
    }
    chess[r][c] = "Q";
    placeQueens(chess, r + 1, output);
    chess[r][c] = ".";
  }
};

var isOpen = function (chess, r, c) {
  for (let i = 0; i < r; i++) {
    for (let j = 0; j < chess.length; j++) {
      if (chess[i][j] === "Q" && (j === c || i + j === r + c || i - j === r - c)) {
        return false;
      }
    }
  }
  return true;
};
