class Solution {
    List<List<String>> ans = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        dfs(0, n, new ArrayList<>(), new boolean[n], new boolean[2 * n], new boolean[2 * n]);
        return ans;
    }

    void dfs(int r, int n, List<String> path, boolean[] col, boolean[] d1, boolean[] d2) {
        if (r == n) {
            ans.add(new ArrayList<>(path));
            return;
        }
        for (int c = 0; c < n; c++) {
            if (col[c] || d1[r + c] || d2[r - c + n]) continue;
            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[c] = 'Q';
            path.add(String.valueOf(line));
            col[c] = d1[r + c] = d2[r - c + n] = true;
            dfs(r + 1, n, path, col, d1, d2);
            col[c] = d1[r + c] = d2[r - c + n] = false;
            path.remove(path.size() - 1);
        }
    }
}
