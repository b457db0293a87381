class Solution {
    unordered_set<int> cols, sums, diffs;
    int ways = 0;

    void dfs(int r, int n) {
        if (r == n) {
            ways++;
            return;
        }
        for (int c = 0; c < n; ++c) {
            if (cols.count(c) or sums.count(r + c) or diffs.count(r - c)) continue;
            cols.insert(c);
            sums.insert(r + c);
            diffs.insert(r - c);
            dfs(r + 1, n);
            cols.erase(c);
            sums.erase(r + c);
            diffs.erase(r - c);
        }
    }

public:
    int totalNQueens(int n) {
        dfs(0, n);
        return ways;
    }
};
