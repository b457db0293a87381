class Solution:
    def totalNQueens(self, n: int) -> int:
        # Time: O(n!), Space: O(n)
        def count_from(row, columns, diagonals, anti_diagonals):
            if row == n:
                return 1

            solutions = 0
            for col in range(n):
                curr_diag = row - col
                curr_anti = row + col
                if (col in columns
                        or curr_diag in diagonals
                        or curr_anti in anti_diagonals):
                    continue
                solutions += count_from(row + 1, columns | {col}, diagonals | {curr_diag}, anti_diagonals | {curr_anti})

            return solutions

        return count_from(0, set(), set(), set())
