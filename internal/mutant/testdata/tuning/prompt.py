count = 0


def show(pos, n):
    print(f"Solution {count}:")
    for i in range(n):
        line = ""
        for j in range(n):
            if pos[i] == j:
                line += "Q "
            else:
                line += ". "
        print(line)
    print()


def can_place(pos, row, col):
    for i in range(row):
        if pos[i] == col:
            return False
        if abs(pos[i] - col) == abs(i - row):
            return False
    return True


def solve(pos, row, n):
    global count
    if row == n:
        count += 1
        show(pos, n)
        return
    for col in range(n):
        if can_place(pos, row, col):
            pos[row] = col
            solve(pos, row + 1, n)


n = int(input("Enter the number of queens: "))
solve([-1] * n, 0, n)
print("Total solutions:", count)
