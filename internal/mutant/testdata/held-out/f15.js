/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function(n) {
    let count = 0;
    const usedCol = new Array(n).fill(false);
    const used45 = new Array(2 * n - 1).fill(false);
    const used135 = new Array(2 * n - 1).fill(false);

    const dfs = (row) => {
        if (row === n) {
            count++;
            return;
        }
        for (let col = 0; col < n; col++) {
            const id1 = row + col;
            const id2 = n - 1 - row + col;
            if (usedCol[col] || used45[id1] || used135[id2]) continue;
            usedCol[col] = used45[id1] = used135[id2] = true;
            dfs(row + 1);
            usedCol[col] = used45[id1] = used135[id2] = false;
        }
    };

    dfs(0);
    return count;
};
