def queens(n):
    found, stack, col = [], [], 0
    while stack or col < n:
        if col == n:
            col = stack.pop() + 1
        elif any(q == col or abs(q - col) == len(stack) - r for r, q in enumerate(stack)):
            col += 1
        else:
            stack.append(col)
            col = 0
            if len(stack) == n:
                found.append(stack[:])
                col = n
    return found
