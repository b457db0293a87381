import java.util.*;

public class EightQueens {
    static class Board {
        final int[] queens;
        final boolean[] column, up, down;

        Board(int size) {
            queens = new int[size];
            column = new boolean[size];
            up = new boolean[2 * size - 1];
            down = new boolean[2 * size - 1];
        }

        boolean isFree(int row, int col) {
            return !column[col] && !up[row + col] && !down[row - col + queens.length - 1];
        }

        void mark(int row, int col, boolean taken) {
            column[col] = taken;
            up[row + col] = taken;
            down[row - col + queens.length - 1] = taken;
        }
    }

    static List<int[]> answers = new ArrayList<>();

    static void fill(Board board, int row) {
        if (row == board.queens.length) {
            answers.add(board.queens.clone());
            return;
        }
        for (int col = 0; col < board.queens.length; col++) {
            if (board.isFree(row, col)) {
                board.queens[row] = col;
                board.mark(row, col, true);
                fill(board, row + 1);
                board.mark(row, col, false);
            }
        }
    }

    public static void main(String[] args) {
        int n = 8;
        fill(new Board(n), 0);
        answers.forEach(answer -> System.out.println(Arrays.toString(answer)));
    }
}
