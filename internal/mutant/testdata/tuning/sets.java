class Solution {
    private int count = 0;
    private final Set<Integer> cols = new HashSet<>();
    private final Set<Integer> diagonals = new HashSet<>();
    private final Set<Integer> antiDiagonals = new HashSet<>();

    public int totalNQueens(int n) {
        place(0, n);
        return count;
    }

    private void place(int row, int n) {
        if (row == n) {
            count++;
            return;
        }
        for (int col = 0; col < n; col++) {
            if (cols.contains(col) || diagonals.contains(row - col) || antiDiagonals.contains(row + col)) {
                continue;
            }
            cols.add(col);
            diagonals.add(row - col);
            antiDiagonals.add(row + col);
            place(row + 1, n);
            cols.remove(col);
            diagonals.remove(row - col);
            antiDiagonals.remove(row + col);
        }
    }
}
