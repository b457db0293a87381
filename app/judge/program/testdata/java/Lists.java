import java.util.*;

class Queens {
    final List<List<Integer>> found = new ArrayList<>();
    final List<Integer> cols = new ArrayList<>(), downs = new ArrayList<>(), ups = new ArrayList<>();

    void place(int n, int r) {
        if (r == n) {
            found.add(new ArrayList<>(cols));
            return;
        }
        for (int c = 0; c < n; c++) {
            if (cols.contains(c) || downs.contains(r - c + 1000) || ups.contains(r + c)) continue;
            cols.add(c);
            downs.add(r - c + 1000);
            ups.add(r + c);
            place(n, r + 1);
            cols.remove(Integer.valueOf(c));
            downs.remove(Integer.valueOf(r - c + 1000));
            ups.remove(Integer.valueOf(r + c));
        }
    }

    boolean has(List<Integer> keys, Integer key) {
        for (Integer each : keys) {
            if (each.equals(key)) return true;
        }
        return false;
    }

    List<List<Integer>> queens(int n) {
        place(n, 0);
        return found;
    }
}
