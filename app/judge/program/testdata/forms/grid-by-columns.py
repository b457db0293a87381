N = 8


def free(grid, row, col):
    for c in range(col):
        for r in range(N):
            if grid[r][c] and (r == row or abs(r - row) == col - c):
                return False
    return True


def fill(grid, col):
    if col == N:
        return True
    for row in range(N):
        if free(grid, row, col):
            grid[row][col] = 1
            if fill(grid, col + 1):
                return True
            grid[row][col] = 0
    return False


grid = [[0] * N for _ in range(N)]
if fill(grid, 0):
    for line in grid:
        print(*line)
else:
    print("There is no solution")
