n = int(input())
column = [False] * n
diag1 = [False] * (2 * n - 1)
diag2 = [False] * (2 * n - 1)
ans = 0


def search(y):
    global ans
    if y == n:
        ans += 1
        return
    for x in range(n):
        if column[x] or diag1[x + y] or diag2[x - y + n - 1]:
            continue
        column[x] = True
        diag1[x + y] = True
        diag2[x - y + n - 1] = True
        search(y + 1)
        column[x] = False
        diag1[x + y] = False
        diag2[x - y + n - 1] = False


search(0)
print(ans)
