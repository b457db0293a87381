def attacks(placed, col):
    row = len(placed)
    return any(c == col or abs(c - col) == row - r for r, c in enumerate(placed))


def first_solution(n):
    stack = [[]]
    while stack:
        placed = stack.pop()
        if len(placed) == n:
            return placed
        for col in range(n - 1, -1, -1):
            if not attacks(placed, col):
                child = placed.copy()
                child.append(col)
                stack.append(child)
    return None
