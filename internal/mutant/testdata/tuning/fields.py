import sys


class NQueens:
    def __init__(self, size):
        self.size = size
        self.positions = [-1] * size
        self.solutions = []

    def check_place(self, row, column):
        for i in range(row):
            other = self.positions[i]
            if other == column or other - i == column - row or other + i == column + row:
                return False
        return True

    def put_queen(self, row):
        if row == self.size:
            self.solutions.append(list(self.positions))
        else:
            for column in range(self.size):
                if self.check_place(row, column):
                    self.positions[row] = column
                    self.put_queen(row + 1)

    def display(self):
        for solution in self.solutions:
            for queen in solution:
                cells = ["Q" if c == queen else "_" for c in range(self.size)]
                print(" ".join(cells))
            print()


def main():
    puzzle = NQueens(int(sys.argv[1]))
    puzzle.put_queen(0)
    puzzle.display()
    print("Number of solutions:", len(puzzle.solutions))


main()
