import java.util.*;

class Solution {
    private List<List<String>> found;
    private int[] queens;

    public List<List<String>> solveNQueens(int n) {
        found = new ArrayList<>();
        queens = new int[n];
        search(n, 0); //@start
        return found; //@end
    }

    private void search(int n, int r) {
        if (r == n) { //@base
            found.add(board(n)); //@solution
            return; //@leave
        }
        for (int c = 0; c < n; c++) { //@loop
            if (attacked(r, c)) continue; //@ask
            queens[r] = c; // choose //@place queen
            search(n, r + 1); // explore //@explore
            queens[r] = -1; // un-choose //@remove queen
        }
    }

    private boolean attacked(int r, int c) {
        for (int i = 0; i < r; i++) { //@each
            int q = queens[i]; //@fetch
            if (q == c || i - q == r - c || i + q == r + c) return true; //@blocked q == c; i - q == r - c; i + q == r + c
        }
        return false; //@miss
    }

    private List<String> board(int n) {
        List<String> rows = new ArrayList<>();
        for (int c : queens) {
            rows.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
        }
        return rows;
    }
}
