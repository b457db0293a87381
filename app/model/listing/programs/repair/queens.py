import random


def solve(n):
    queens = {}  # the column of each row's queen

    def put_on_least_attacked(row):
        counts = [attackers(row, col) for col in range(n)]
        least = [col for col in range(n) if counts[col] == min(counts)]
        queens[row] = random.choice(least)  #@place

    def attacked_rows():
        return [row for row in queens if attackers(row, queens[row])]

    def attackers(row, col):
        others = [(r, c) for r, c in queens.items() if r != row]
        return sum(abs(col - c) in (0, abs(row - r)) for r, c in others)

    for _ in range(100):
        queens.clear()  #@start
        for row in range(n):
            put_on_least_attacked(row)  #@fill
        moves = 0
        while (attacked := attacked_rows()) and moves < 3 * n:
            put_on_least_attacked(random.choice(attacked))  #@move
            moves += 1
        if not attacked:
            return [queens[row] for row in range(n)]  #@solution
    return None  # it gives up, which proves nothing #@end
