import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

public class Queens {
    record Queen(int row, int col) {
        boolean attacks(Queen other) {
            return col == other.col || Math.abs(row - other.row) == Math.abs(col - other.col);
        }
    }

    static void search(int n, List<Queen> placed, List<List<Queen>> found) {
        if (placed.size() == n) {
            found.add(new ArrayList<>(placed));
            return;
        }
        for (int c = 0; c < n; c++) {
            Queen next = new Queen(placed.size(), c);
            if (placed.stream().noneMatch(q -> q.attacks(next))) {
                placed.add(next);
                search(n, placed, found);
                placed.remove(placed.size() - 1);
            }
        }
    }

    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        List<List<Queen>> found = new ArrayList<>();
        search(n, new ArrayList<>(), found);
        for (List<Queen> queens : found) {
            System.out.println(queens.stream().map(q -> "(" + q.row() + ", " + q.col() + ")").collect(Collectors.joining(" ")));
        }
        System.out.println("Found " + found.size() + " solutions");
    }
}
