import java.util.*;

class Solution {
    private List<List<String>> found;
    private int[] queens;

    public List<List<String>> solveNQueens(int n) {
        found = new ArrayList<>();
        queens = new int[n];
        search(n, 0, 0, 0, 0); //@start
        return found; //@end
    }

    private void search(int n, int r, int cols, int diag, int anti) {
        if (r == n) { //@base
            found.add(board(n)); //@solution
            return; //@leave
        }
        int full = -1 >>> (32 - n); // bit c stands for column c //@full
        int safe = full & ~(cols | diag | anti); //@blocked cols; diag; anti
        while (safe != 0) { //@loop
            int bit = safe & -safe; // the leftmost safe column //@pick
            queens[r] = Integer.numberOfTrailingZeros(bit); // choose //@place queen
            // explore: one row down, both diagonals move one column
            search(n, r + 1, cols | bit, (diag | bit) << 1, (anti | bit) >>> 1); //@explore
            safe ^= bit; // un-choose //@remove bit
        }
    }

    private List<String> board(int n) {
        List<String> rows = new ArrayList<>();
        for (int c : queens) {
            rows.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
        }
        return rows;
    }
}
