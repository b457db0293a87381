class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        # Return every board as a list of rows, such as [".Q..", "...Q", "Q...", "..Q."].
        return []
