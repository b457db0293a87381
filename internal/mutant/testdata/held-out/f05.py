class Solution:
    def __init__(self):
        self.cnt = 0

    def totalNQueens(self, n: int) -> int:
        self.cnt = 0
        mat = [[False for _ in range(n)] for _ in range(n)]
        self.backtracking(mat, 0)
        return self.cnt

    def backtracking(self, mat, cur):
        if cur == len(mat):
            self.cnt += 1
            return
        for idx in range(len(mat)):
            if not self.noConflict(mat, cur, idx):
                continue
            mat[cur][idx] = True
            self.backtracking(mat, cur + 1)
            mat[cur][idx] = False

    def noConflict(self, mat, cur, idx):
        left = idx
        right = idx
        for i in range(cur - 1, -1, -1):
            left -= 1
            right += 1
            if mat[i][idx]:
                return False
            if left >= 0 and mat[i][left]:
                return False
            if right < len(mat) and mat[i][right]:
                return False
        return True
