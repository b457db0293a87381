class Solution:
    def totalNQueens(self, n: int) -> int:
        def count(r, cols, ups, downs):
            if r == n:
                return 1
            return sum(
                count(r + 1, cols | {c}, ups | {r + c}, downs | {r - c})
                for c in range(n)
                if c not in cols and r + c not in ups and r - c not in downs
            )

        return count(0, set(), set(), set())
