def solve_n_queens(n):
    found, queens = [], []
    cols, diag, anti = set(), set(), set()

    def search(r):
        if r == n:  #@base
            found.append(queens.copy())  #@solution
            return  #@leave
        for c in range(n):  #@loop
            if c in cols or r - c in diag or r + c in anti:  #@blocked c in cols; r - c in diag; r + c in anti
                continue  #@skip
            queens.append(c)  # choose #@place queen
            cols.add(c)  #@place cols
            diag.add(r - c)  #@place diag
            anti.add(r + c)  #@place anti
            search(r + 1)  # explore #@explore
            queens.pop()  # un-choose #@remove queen
            cols.discard(c)  #@remove cols
            diag.discard(r - c)  #@remove diag
            anti.discard(r + c)  #@remove anti

    search(0)  #@start
    return [["." * c + "Q" + "." * (n - c - 1) for c in q] for q in found]  #@end
