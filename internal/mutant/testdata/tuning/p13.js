var solveNQueens = function(n) {
    let ans = [];
    let spots = [];
    let seen = {};

    const render = (k) => '.'.repeat(k) + 'Q' + '.'.repeat(n - k - 1);

    const walk = (i) => {
        if (i >= n) {
            ans.push(spots.map(render));
            return;
        }
        for (let j = 0; j < n; j++) {
            let keys = ['col' + j, 'sum' + (i + j), 'dif' + (i - j)];
            if (keys.some(key => seen[key])) continue;
            keys.forEach(key => seen[key] = true);
            spots[i] = j;
            walk(i + 1);
            keys.forEach(key => seen[key] = false);
        }
    };

    walk(0);
    return ans;
};
