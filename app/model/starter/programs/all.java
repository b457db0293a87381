class Solution {
    public List<List<String>> solveNQueens(int n) {
        // Return every board as a list of rows, such as [".Q..", "...Q", "Q...", "..Q."].
        return new ArrayList<>();
    }
}
