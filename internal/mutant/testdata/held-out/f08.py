import sys
input = sys.stdin.readline


def adjacent(x):
    for i in range(x):
        if abs(line[x] - line[i]) == x - i:
            return False
    return True


def dfs(x):
    global result

    if x == N:
        result += 1
    else:
        for y in range(N):
            if visited[y]:
                continue
            line[x] = y
            if adjacent(x):
                visited[y] = True
                dfs(x + 1)
                visited[y] = False


N = int(input())
line = [0] * N
visited = [False] * N
result = 0
dfs(0)
print(result)
