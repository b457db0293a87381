class Puzzle:
    def __init__(self, size):
        self.size = size
        self.columns = {}
        self.found = []

    def solve(self):
        self.search(0)
        return self.found

    def search(self, r):
        if r == self.size:
            self.found.append(dict(self.columns))
            return
        for c in range(self.size):
            if any(q == c or abs(q - c) == r - i for i, q in self.columns.items()):
                continue
            self.columns[r] = c
            self.search(r + 1)
            del self.columns[r]
