def legal(table, i, j, n):
    for up in range(i):
        if table[up][j]:
            return False
    for d in range(1, min(i, j) + 1):
        if table[i - d][j - d]:
            return False
    for d in range(1, min(i, n - 1 - j) + 1):
        if table[i - d][j + d]:
            return False
    return True


def attempt(table, i, n):
    if i >= n:
        for line in table:
            print(" ".join("Q" if cell else "." for cell in line))
        print()
        return True
    success = False
    for j in range(n):
        if legal(table, i, j, n):
            table[i][j] = True
            success = attempt(table, i + 1, n) or success
            table[i][j] = False
    return success


def print_queens(n):
    table = [[False] * n for _ in range(n)]
    if not attempt(table, 0, n):
        print("No solution")
