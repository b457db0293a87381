// This returns [] for n = 4. Why?
function solveNQueens(n) {
    const found = [], queens = [];
    const cols = new Set(), diag = new Set(), anti = new Set();
    function search(r) {
        if (r === n) {
            found.push(queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1)));
            return;
        }
        for (let c = 0; c < n; c++) {
            if (cols.has(c) || diag.has(r - c) || anti.has(r + c)) continue;
            queens.push(c); cols.add(c); diag.add(r - c); anti.add(r + c);
            search(r + 1);
            queens.pop(); cols.delete(c); diag.delete(r - c);
        }
    }
    search(0);
    return found;
}
