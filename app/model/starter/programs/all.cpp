class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        // Return every board as a vector of rows, such as {".Q..", "...Q", "Q...", "..Q."}.
        return {};
    }
};
