/**
 * @param {number} n
 * @return {number}
 */
function totalNQueens(n) {
    // Return the number of ways to place n queens.
    return 0;
}
