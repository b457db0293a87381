def count_queens(n):
    order = list(range(n))
    total = 0

    def fits(k):
        return all(abs(order[k] - order[j]) != k - j for j in range(k))

    def arrange(k):
        nonlocal total
        if k == n:
            total += 1
            return
        for i in range(k, n):
            order[k], order[i] = order[i], order[k]
            if fits(k):
                arrange(k + 1)
            order[k], order[i] = order[i], order[k]

    arrange(0)
    return total
