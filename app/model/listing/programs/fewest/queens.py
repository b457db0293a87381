def solve(n):
    queens = {}  # the column of each row's queen

    def search():
        if len(queens) == n:
            return True  #@solution
        safe = {r: safe_columns(r) for r in range(n) if r not in queens}
        if not all(safe.values()):
            return False  # some row has no safe square #@dead-end
        row = min(safe, key=lambda r: len(safe[r]))  # the fewest #@next-row
        for col in safe[row]:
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
