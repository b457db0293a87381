import sys

n = int(sys.argv[1])
if n < 4:
    print("n must be at least 4")
    sys.exit(1)


def extend(placed):
    row = len(placed)
    if row == n:
        yield placed
        return
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in placed):
            yield from extend(placed + [(row, col)])


for found in extend([]):
    print(found)
