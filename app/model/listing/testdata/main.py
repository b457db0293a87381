import sys

from queens import solve_n_queens

for n in map(int, sys.argv[1:]):
    print("n =", n)
    for board in solve_n_queens(n):
        print(*board)
