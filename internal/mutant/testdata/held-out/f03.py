class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        def could_place(row, col):
            return not (lanes[col] + hills[row - col] + dales[row + col])

        def place_queen(row, col):
            queens.add((row, col))
            lanes[col] += 1
            hills[row - col] += 1
            dales[row + col] += 1

        def remove_queen(row, col):
            queens.remove((row, col))
            lanes[col] -= 1
            hills[row - col] -= 1
            dales[row + col] -= 1

        def add_solution():
            solution = []
            for _, col in sorted(queens):
                solution.append("." * col + "Q" + "." * (n - col - 1))
            output.append(solution)

        def backtrack(row=0):
            for col in range(n):
                if could_place(row, col):
                    place_queen(row, col)
                    if row == n - 1:
                        add_solution()
                    else:
                        backtrack(row + 1)
                    remove_queen(row, col)

        lanes = defaultdict(int)
        hills = defaultdict(int)
        dales = defaultdict(int)
        queens = set()
        output = []
        backtrack()
        return output
