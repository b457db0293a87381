def solve_n_queens(n):
    found, queens = [], []

    def attacked(r, c):
        for i, q in enumerate(queens):  #@each
            if q == c or i - q == r - c or i + q == r + c:  #@blocked q == c; i - q == r - c; i + q == r + c
                return True  #@hit
        return False  #@miss

    def search(r):
        if r == n:  #@base
            found.append(queens.copy())  #@solution
            return  #@leave
        for c in range(n):  #@loop
            if attacked(r, c):  #@ask
                continue  #@skip
            queens.append(c)  # choose #@place queen
            search(r + 1)  # explore #@explore
            queens.pop()  # un-choose #@remove queen

    search(0)  #@start
    return [["." * c + "Q" + "." * (n - c - 1) for c in q] for q in found]  #@end
