class Solution {
    public int totalNQueens(int n) {
        return go(n, 0, 0, 0, 0);
    }

    int go(int n, int row, int cols, int diag, int anti) {
        if (row == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            int a = 1 << c;
            int b = 1 << (row + c);
            int d = 1 << (row - c + n - 1);
            if ((cols & a) == 0 && (diag & b) == 0 && (anti & d) == 0) {
                ways += go(n, row + 1, cols | a, diag | b, anti | d);
            }
        }
        return ways;
    }
}
