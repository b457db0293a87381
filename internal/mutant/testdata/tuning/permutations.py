from itertools import permutations

N = 8


def no_diagonal_attack(perm):
    for a in range(N):
        for b in range(a + 1, N):
            if abs(perm[a] - perm[b]) == b - a:
                return False
    return True


found = 0
for perm in permutations(range(N)):
    if no_diagonal_attack(perm):
        found += 1
        for c in perm:
            print("." * c + "Q" + "." * (N - c - 1))
        print()
print(f"Found {found} solutions")
