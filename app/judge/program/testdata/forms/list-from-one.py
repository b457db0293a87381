size = int(input("Size? "))
x = [0] * (size + 1)


def fits(k):
    for j in range(1, k):
        if x[j] == x[k] or abs(x[j] - x[k]) == k - j:
            return False
    return True


def extend(k):
    for i in range(1, size + 1):
        x[k] = i
        if fits(k):
            if k == size:
                print(x[1:])
            else:
                extend(k + 1)


extend(1)
