def promising(level):
    k = 0
    while k < level:
        if rows[k] == rows[level]:
            return False
        if level - k == abs(rows[level] - rows[k]):
            return False
        k = k + 1
    return True


def ways_from(level):
    if level == size:
        return 1
    subtotal = 0
    trial = 0
    while trial < size:
        rows[level] = trial
        if promising(level):
            subtotal = subtotal + ways_from(level + 1)
        trial = trial + 1
    return subtotal


size = int(input("Size of the board: "))
rows = [0] * size
print("The number of ways is", ways_from(0))
