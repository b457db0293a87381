import java.util.*;

public class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> res = new ArrayList<List<String>>();
        Map<Integer, Integer> queens = new HashMap<>();
        solve(0, n, queens, res);
        return res;
    }

    public void solve(int col, int n, Map<Integer, Integer> queens, List<List<String>> res) {
        if (col == n) {
            res.add(construct(queens, n));
            return;
        }
        for (int row = 0; row < n; row++) {
            boolean ok = !queens.containsKey(row);
            for (Map.Entry<Integer, Integer> e : queens.entrySet()) {
                if (Math.abs(e.getKey() - row) == col - e.getValue()) {
                    ok = false;
                    break;
                }
            }
            if (ok) {
                queens.put(row, col);
                solve(col + 1, n, queens, res);
                queens.remove(row);
            }
        }
    }

    public List<String> construct(Map<Integer, Integer> queens, int n) {
        List<String> list = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            StringBuilder sb = new StringBuilder();
            for (int j = 0; j < n; j++) {
                sb.append(queens.get(i) == j ? 'Q' : '.');
            }
            list.add(sb.toString());
        }
        return list;
    }
}
