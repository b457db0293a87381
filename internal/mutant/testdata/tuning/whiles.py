class Solution:
    def isSafe(self, row, col, board, n):
        r = row - 1
        while r >= 0:
            if board[r][col] == 'Q':
                return False
            r -= 1
        r = row - 1
        c = col - 1
        while r >= 0 and c >= 0:
            if board[r][c] == 'Q':
                return False
            r -= 1
            c -= 1
        r = row - 1
        c = col + 1
        while r >= 0 and c < n:
            if board[r][c] == 'Q':
                return False
            r -= 1
            c += 1
        return True

    def helper(self, row, board, ans, n):
        if row == n:
            ans.append([''.join(line) for line in board])
            return
        for col in range(n):
            if self.isSafe(row, col, board, n):
                board[row][col] = 'Q'
                self.helper(row + 1, board, ans, n)
                board[row][col] = '.'

    def solveNQueens(self, n: int) -> List[List[str]]:
        ans = []
        board = [['.' for _ in range(n)] for _ in range(n)]
        self.helper(0, board, ans, n)
        return ans
