class Solution {
public:
    int totalNQueens(int n) {
        // Return the number of ways to place n queens.
        return 0;
    }
};
