class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        vector<string> grid(n, string(n, '.'));
        vector<bool> col(n), d1(2 * n - 1), d2(2 * n - 1);
        function<void(int)> go = [&](int i) {
            if (i == n) {
                res.push_back(grid);
                return;
            }
            for (int j = 0; j < n; j++) {
                if (!col[j] && !d1[i + j] && !d2[i - j + n - 1]) {
                    grid[i][j] = 'Q';
                    col[j] = d1[i + j] = d2[i - j + n - 1] = true;
                    go(i + 1);
                    col[j] = d1[i + j] = d2[i - j + n - 1] = false;
                    grid[i][j] = '.';
                }
            }
        };
        go(0);
        return res;
    }
};
