#!/usr/bin/python3
"""Solves the N queens puzzle and prints every solution."""
import sys


def is_free(placed, row, col):
    """Checks that no placed queen attacks the square."""
    for queen in placed:
        if queen[1] == col:
            return False
        if queen[0] + queen[1] == row + col:
            return False
        if queen[0] - queen[1] == row - col:
            return False
    return True


def recursive_solve(size, row, placed):
    """Tries every column of the row."""
    if row == size:
        print(placed)
        return
    for col in range(size):
        if is_free(placed, row, col):
            placed.append([row, col])
            recursive_solve(size, row + 1, placed)
            placed.remove([row, col])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        print("Usage: nqueens N")
        sys.exit(1)
    try:
        size = int(sys.argv[1])
    except ValueError:
        print("N must be a number")
        sys.exit(1)
    if size < 1:
        print("N must be at least 1")
        sys.exit(1)
    recursive_solve(size, 0, [])
