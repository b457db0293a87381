n = int(input())
queen = [-1] * n
row = 0
while 0 <= row < n:
    queen[row] += 1
    if queen[row] == n:
        # nothing fits in this row, so go back
        queen[row] = -1
        row -= 1
        continue
    ok = True
    for above in range(row):
        gap = abs(queen[above] - queen[row])
        if gap == 0 or gap == row - above:
            ok = False
            break
    if ok:
        row += 1

if row < 0:
    print("No solution")
else:
    for r in range(n):
        for c in range(n):
            print("Q" if queen[r] == c else ".", end=" ")
        print()
