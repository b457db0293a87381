class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        def go(cols, left, right):
            if cols == full:
                return 1
            ways = 0
            free = full & ~(cols | left | right)
            while free:
                bit = free & -free  # the lowest free square
                free ^= bit
                ways += go(cols | bit, (left | bit) << 1, (right | bit) >> 1)
            return ways

        return go(0, 0, 0)
