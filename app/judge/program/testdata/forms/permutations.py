from itertools import permutations

n = 8
for order in permutations(range(n)):
    if n == len({c + r for r, c in enumerate(order)}) == len({c - r for r, c in enumerate(order)}):
        print(order)
