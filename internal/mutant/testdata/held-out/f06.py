# AI lab, experiment 4: N queens
print("Enter the value of N")
N = int(input())

# NxN matrix with all elements 0
board = [[0] * N for _ in range(N)]


def is_attack(i, j):
    # checking the row and the column
    for k in range(0, N):
        if board[i][k] == 1 or board[k][j] == 1:
            return True
    # checking the diagonals
    for k in range(0, N):
        for l in range(0, N):
            if (k + l == i + j) or (k - l == i - j):
                if board[k][l] == 1:
                    return True
    return False


def N_queen(remaining):
    if remaining == 0:
        return True
    i = N - remaining
    for j in range(0, N):
        if not is_attack(i, j):
            board[i][j] = 1
            if N_queen(remaining - 1) == True:
                return True
            board[i][j] = 0
    return False


if N_queen(N):
    for i in board:
        print(*i)
else:
    print("No solution exists")
