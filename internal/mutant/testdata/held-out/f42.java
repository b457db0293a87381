package puzzles;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

public class Breadth {
    record State(int[] columns) {
        boolean allows(int col) {
            for (int row = 0; row < columns.length; row++) {
                int gap = Math.abs(columns[row] - col);
                if (gap == 0 || gap == columns.length - row) {
                    return false;
                }
            }
            return true;
        }

        State with(int col) {
            int[] longer = Arrays.copyOf(columns, columns.length + 1);
            longer[columns.length] = col;
            return new State(longer);
        }
    }

    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        int found = 0;
        Queue<State> queue = new ArrayDeque<>();
        queue.offer(new State(new int[0]));
        while (!queue.isEmpty()) {
            var state = queue.poll();
            if (state.columns().length == n) {
                found++;
                System.out.println(Arrays.toString(state.columns()));
                continue;
            }
            for (int col = 0; col < n; col++) {
                if (state.allows(col)) {
                    queue.offer(state.with(col));
                }
            }
        }
        System.out.println(String.format("Number of solutions: %d", found));
    }
}
