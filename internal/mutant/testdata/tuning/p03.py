def under_attack(chess, x, y):
    size = len(chess)
    for k in range(size):
        if chess[k][y] == 1:
            return True
    for a in range(x):
        for b in range(size):
            if a + b == x + y or a - b == x - y:
                if chess[a][b] == 1:
                    return True
    return False


def put(chess, x):
    if x == len(chess):
        return True
    for y in range(len(chess)):
        if under_attack(chess, x, y):
            continue
        chess[x][y] = 1
        done = put(chess, x + 1)
        if done:
            return True
        chess[x][y] = 0
    return False


amount = int(input("How many queens? "))
chess = [[0 for j in range(amount)] for i in range(amount)]
if not put(chess, 0):
    print("No solution found.")
else:
    for rank in chess:
        print(rank)
