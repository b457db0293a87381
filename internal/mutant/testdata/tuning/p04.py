import copy

DIRECTIONS = [(-1, -1), (0, -1), (1, -1)]


def sees_queen(grid, r, c, n):
    for dr, dc in DIRECTIONS:
        y = r + dr
        x = c + dc
        while 0 <= y < n and x >= 0:
            if grid[y][x] == "Q":
                return True
            y += dr
            x += dc
    return False


def all_boards(n):
    boards = []
    grid = [["."] * n for _ in range(n)]

    def fill_column(c):
        if c == n:
            boards.append(copy.deepcopy(grid))
            return
        for r in range(n):
            if not sees_queen(grid, r, c, n):
                grid[r][c] = "Q"
                fill_column(c + 1)
                grid[r][c] = "."

    fill_column(0)
    return boards
