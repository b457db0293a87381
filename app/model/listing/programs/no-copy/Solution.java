import java.util.*;

class Solution {
    private List<List<String>> found;
    private List<String> board;
    private boolean[] cols, diag, anti;

    public List<List<String>> solveNQueens(int n) {
        found = new ArrayList<>();
        board = new ArrayList<>();
        cols = new boolean[n];
        diag = new boolean[2 * n]; // + n keeps r - c from going negative
        anti = new boolean[2 * n];
        search(n, 0); //@start
        return found; //@end
    }

    private void search(int n, int r) {
        if (r == n) { //@base
            found.add(board); //@solution
            return; //@leave
        }
        for (int c = 0; c < n; c++) { //@loop
            if (cols[c] || diag[r - c + n] || anti[r + c]) continue; //@blocked cols[c]; diag[r - c + n]; anti[r + c]
            board.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1)); // choose //@place queen
            cols[c] = diag[r - c + n] = anti[r + c] = true; //@place sets
            search(n, r + 1); // explore //@explore
            board.remove(r); // un-choose //@remove queen
            cols[c] = diag[r - c + n] = anti[r + c] = false; //@remove sets
        }
    }
}
