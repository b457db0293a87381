/**
 * @param {number} n
 * @return {string[][]}
 */
function solveNQueens(n) {
    // Return every board as a list of rows, such as [".Q..", "...Q", "Q...", "..Q."].
    return [];
}
