import java.util.HashSet;
import java.util.LinkedList;
import java.util.Set;
import java.util.function.Consumer;

public class Placements {
    private static class Position {
        int row;
        int col;

        Position(int row, int col) {
            this.row = row;
            this.col = col;
        }

        @Override
        public String toString() {
            return "(" + row + "," + col + ")";
        }
    }

    static Set<String> used = new HashSet<>();
    static LinkedList<Position> chosen = new LinkedList<>();

    static void explore(int row, int n, Consumer<LinkedList<Position>> report) {
        if (row >= n) {
            report.accept(chosen);
            return;
        }
        for (int col = 0; col < n; col++) {
            String file = "c" + col;
            String rising = "r" + (row + col);
            String falling = "f" + (row - col);
            if (!used.contains(file) && !used.contains(rising) && !used.contains(falling)) {
                used.addAll(Set.of(file, rising, falling));
                chosen.addLast(new Position(row, col));
                explore(row + 1, n, report);
                chosen.removeLast();
                used.removeAll(Set.of(file, rising, falling));
            }
        }
    }

    public static void main(String[] args) {
        final int n = 8;
        explore(0, n, System.out::println);
    }
}
