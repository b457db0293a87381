class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.output = []
        self.n = n
        self.dfs([], [], [])
        return [self.draw(path) for path in self.output]

    def dfs(self, path, xy_dif, xy_sum):
        p = len(path)
        if p == self.n:
            self.output.append(path)
            return
        for q in range(self.n):
            if q not in path and p - q not in xy_dif and p + q not in xy_sum:
                self.dfs(path + [q], xy_dif + [p - q], xy_sum + [p + q])

    def draw(self, path):
        rows = []
        for q in path:
            chars = ["."] * self.n
            chars[q] = "Q"
            rows.append("".join(chars))
        return rows
