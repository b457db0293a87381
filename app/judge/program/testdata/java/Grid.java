import java.util.*;
public class Grid {
    static String[][] board;
    static boolean isSafe(int r, int c) {
        for (int i = 0; i < r; i++)
            for (int j = 0; j < board.length; j++)
                if (board[i][j].equals("Q") && (j == c || Math.abs(j - c) == r - i)) return false;
        return true;
    }
    static void place(int r) {
        if (r == board.length) {
            for (String[] row : board) System.out.println(String.join(" ", row));
            System.out.println();
            return;
        }
        for (int c = 0; c < board.length; c++) {
            if (!isSafe(r, c)) continue;
            board[r][c] = String.valueOf('Q');
            place(r + 1);
            board[r][c] = ".";
        }
    }
    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        String[] row = new String[n];
        Arrays.fill(row, ".");
        board = new String[n][];
        Arrays.setAll(board, r -> row.clone());
        place(0);
    }
}
