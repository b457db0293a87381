class Solution:
    def totalNQueens(self, n: int) -> int:
        # Return the number of ways to place n queens.
        return 0
