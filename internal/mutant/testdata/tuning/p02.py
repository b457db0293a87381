class Solution:
    def totalNQueens(self, n: int) -> int:
        self.ways = 0
        vertical = [0] * n
        slash = [0] * (2 * n)
        backslash = [0] * (2 * n)

        def mark(i, j, value):
            vertical[j] = value
            slash[i + j] = value
            backslash[i - j + n] = value

        def visit(i):
            for j in range(n):
                if vertical[j] + slash[i + j] + backslash[i - j + n] == 0:
                    mark(i, j, 1)
                    if i + 1 == n:
                        self.ways += 1
                    else:
                        visit(i + 1)
                    mark(i, j, 0)

        visit(0)
        return self.ways
