def solve_n_queens(n):
    found, queens = [], []
    full = (1 << n) - 1  # bit c stands for column c

    def search(r, cols, diag, anti):
        if r == n:  #@base
            found.append(queens.copy())  #@solution
            return  #@leave
        safe = full & ~(cols | diag | anti)  #@blocked cols; diag; anti
        while safe:  #@loop
            bit = safe & -safe  # the leftmost safe column #@pick
            safe ^= bit  #@drop
            queens.append(bit.bit_length() - 1)  # choose #@place queen
            # explore: one row down, both diagonals move one column
            search(r + 1, cols | bit, (diag | bit) << 1, (anti | bit) >> 1)  #@explore
            queens.pop()  # un-choose #@remove queen

    search(0, 0, 0, 0)  #@start
    return [["." * c + "Q" + "." * (n - c - 1) for c in q] for q in found]  #@end
