import itertools
import sys


def is_solution(candidate):
    ups = set()
    downs = set()
    for index, value in enumerate(candidate):
        if value + index in ups or value - index in downs:
            return False
        ups.add(value + index)
        downs.add(value - index)
    return True


n = int(sys.argv[1])
winner = None
for candidate in itertools.permutations(range(1, n + 1)):
    if is_solution(candidate):
        winner = candidate
        break
if winner is None:
    print("No solution for this size")
else:
    print(*winner)
