N = 8


class Chessboard:
    def __init__(self, n):
        self.n = n
        self.threats = [[0] * n for _ in range(n)]
        self.queen_at = {}

    def update(self, row, col, change):
        for below in range(row + 1, self.n):
            step = below - row
            self.threats[below][col] += change
            if col - step >= 0:
                self.threats[below][col - step] += change
            if col + step < self.n:
                self.threats[below][col + step] += change

    def search(self, row=0):
        if row == self.n:
            return True
        for col in range(self.n):
            if self.threats[row][col] == 0:
                self.queen_at[row] = col
                self.update(row, col, 1)
                if self.search(row + 1):
                    return True
                self.update(row, col, -1)
        return False

    def show(self):
        for row in range(self.n):
            for col in range(self.n):
                if self.queen_at[row] == col:
                    print("Q", end="")
                else:
                    print(".", end="")
            print()


game = Chessboard(N)
if game.search():
    game.show()
else:
    print("There is no solution")
