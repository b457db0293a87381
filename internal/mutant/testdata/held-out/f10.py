n = 8
grid = [["_" for x in range(n)] for y in range(n)]
sol_no = 0


def possible(y, x):
    if "Q" in [grid[k][x] for k in range(n)]:
        return False
    # upper left
    a, b = y, x
    while a > 0 and b > 0:
        a -= 1
        b -= 1
        if grid[a][b] == "Q":
            return False
    # upper right
    a, b = y, x
    while a > 0 and b < n - 1:
        a -= 1
        b += 1
        if grid[a][b] == "Q":
            return False
    return True


def queen(y):
    global sol_no
    if y > n - 1:
        sol_no = sol_no + 1
        print("Solution %d" % sol_no)
        for r in grid:
            print(" ".join(r))
        print("")
        return
    for x in range(n):
        if possible(y, x):
            grid[y][x] = "Q"
            queen(y + 1)
            grid[y][x] = "_"


queen(0)
print("Total = %d" % sol_no)
