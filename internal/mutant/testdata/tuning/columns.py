def is_valid(queens, col):
    row = len(queens)
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:
            return False
    return True


def extend(n, queens, solutions):
    if len(queens) == n:
        solutions.append(queens[:])
        return
    for col in range(n):
        if is_valid(queens, col):
            queens.append(col)
            extend(n, queens, solutions)
            queens.pop()


def n_queens(n):
    """Return every solution as a list of columns."""
    solutions = []
    extend(n, [], solutions)
    return solutions
