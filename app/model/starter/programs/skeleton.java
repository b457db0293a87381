import java.util.*;

class Solution {
    private final List<List<String>> found = new ArrayList<>();
    private final List<Integer> queens = new ArrayList<>(); // the column of the queen in each row so far

    public List<List<String>> solveNQueens(int n) {
        search(n, 0);
        return found;
    }

    private boolean attacked(int r, int c) {
        for (int i = 0; i < queens.size(); i++) {
            int q = queens.get(i);
            if (q == c || i - q == r - c || i + q == r + c) return true;
        }
        return false;
    }

    private void search(int n, int r) {
        if (r == n) {
            List<String> board = new ArrayList<>();
            for (int q : queens) board.add(".".repeat(q) + "Q" + ".".repeat(n - q - 1));
            found.add(board);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (attacked(r, c)) continue;
            // Choose: put a queen on column c.
            
            // Explore: search the next row.
            
            // Un-choose: lift that queen again.
            
        }
    }
}
