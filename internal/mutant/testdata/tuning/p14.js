var totalNQueens = function(n) {
    return helper(n, 0, 0, 0, 0);
};

function helper(n, r, straight, main, anti) {
    if (r === n) {
        return 1;
    }
    let res = 0;
    for (let c = 0; c < n; c++) {
        const s = 1 << c;
        const m = 1 << (r - c + n - 1);
        const a = 1 << (r + c);
        if ((straight & s) === 0 && (main & m) === 0 && (anti & a) === 0) {
            res += helper(n, r + 1, straight | s, main | m, anti | a);
        }
    }
    return res;
}
