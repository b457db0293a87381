def solve_n_queens(n):
    found = []
    queens = []  # the column of the queen in each row so far

    def attacked(r, c):
        for i, q in enumerate(queens):
            if q == c or i - q == r - c or i + q == r + c:
                return True
        return False

    def search(r):
        if r == n:
            found.append(queens.copy())
            return
        for c in range(n):
            if attacked(r, c):
                continue
            # Choose: put a queen on column c.
            
            # Explore: search the next row.
            
            # Un-choose: lift that queen again.
            
    search(0)
    return [["." * c + "Q" + "." * (n - c - 1) for c in q] for q in found]
