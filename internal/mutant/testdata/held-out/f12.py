def solve_n_queens(n):
    """Branch and bound. Returns one board, or None if there is none."""
    chessboard = [[0] * n for _ in range(n)]
    slash_code = [[r + c for c in range(n)] for r in range(n)]
    back_code = [[r - c + n - 1 for c in range(n)] for r in range(n)]
    row_lookup = [False] * n
    slash_lookup = [False] * (2 * n - 1)
    back_lookup = [False] * (2 * n - 1)

    def util(c):
        if c >= n:
            return True
        for r in range(n):
            s = slash_code[r][c]
            b = back_code[r][c]
            if not row_lookup[r] and not slash_lookup[s] and not back_lookup[b]:
                chessboard[r][c] = 1
                row_lookup[r] = slash_lookup[s] = back_lookup[b] = True
                if util(c + 1):
                    return True
                # backtrack
                chessboard[r][c] = 0
                row_lookup[r] = slash_lookup[s] = back_lookup[b] = False
        return False

    if not util(0):
        return None
    return chessboard
