def solve_n_queens(n):
    found, queens = [], []

    def attacked(r, c):
        for i, q in enumerate(queens):
            if q == c or (r - i) // abs(c - q) == 1:
                return True
        return False

    def search(r):
        if r == n:
            found.append(queens.copy())
            return
        for c in range(n):
            if attacked(r, c):
                continue
            queens.append(c)  # choose
            search(r + 1)  # explore
            queens.pop()  # un-choose

    search(0)
    return [["." * c + "Q" + "." * (n - c - 1) for c in q] for q in found]
