class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new LinkedList<>();
        helper(new int[n], 0, boards);
        return boards;
    }

    private void helper(int[] pos, int row, List<List<String>> boards) {
        int n = pos.length;
        if (row == n) {
            boards.add(Arrays.stream(pos).mapToObj(p -> ".".repeat(p) + "Q" + ".".repeat(n - p - 1)).collect(Collectors.toList()));
            return;
        }
        for (int col = 0; col < n; col++) {
            if (valid(pos, row, col)) {
                pos[row] = col;
                helper(pos, row + 1, boards);
            }
        }
    }

    private boolean valid(int[] pos, int row, int col) {
        return IntStream.range(0, row).allMatch(r -> pos[r] != col && Math.abs(pos[r] - col) != row - r);
    }
}
