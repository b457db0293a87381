def solve_n_queens(n):
    found, queens = [], []
    cols, diag, anti = [False] * n, [False] * n, [False] * (2 * n)

    def search(r):
        if r == n:
            found.append(queens.copy())
            return
        for c in range(n):
            if cols[c] or diag[r - c] or anti[r + c]:
                continue
            queens.append(c)  # choose
            cols[c] = diag[r - c] = anti[r + c] = True
            search(r + 1)  # explore
            queens.pop()  # un-choose
            cols[c] = diag[r - c] = anti[r + c] = False

    search(0)
    return [["." * c + "Q" + "." * (n - c - 1) for c in q] for q in found]
