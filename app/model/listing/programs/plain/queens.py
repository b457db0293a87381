def solve(n):
    queens = {}  # the column of each row's queen

    def search():
        if len(queens) == n:
            return True  #@solution
        row = len(queens)  # the top empty row #@next-row
        choices = safe_columns(row)
        if not choices:
            return False  # a dead end #@dead-end
        for col in choices:
            queens[row] = col  #@place
            if search():
                return True
            del queens[row]  #@remove
        return False

    def safe_columns(row):
        return [col for col in range(n) if attackers(row, col) == 0]

    def attackers(row, col):
        return sum(abs(col - c) in (0, abs(row - r)) for r, c in queens.items())

    if search():  #@start
        return [queens[row] for row in range(n)]
    return None  # there is no solution #@end
