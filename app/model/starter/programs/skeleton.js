function solveNQueens(n) {
    const found = [];
    const queens = []; // the column of the queen in each row so far

    function attacked(r, c) {
        return queens.some((q, i) => q === c || i - q === r - c || i + q === r + c);
    }

    function search(r) {
        if (r === n) {
            found.push([...queens]);
            return;
        }
        for (let c = 0; c < n; c++) {
            if (attacked(r, c)) continue;
            // Choose: put a queen on column c.
            
            // Explore: search the next row.
            
            // Un-choose: lift that queen again.
            
        }
    }

    search(0);
    return found.map((q) => q.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1)));
}
