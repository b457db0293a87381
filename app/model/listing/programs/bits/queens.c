#include <stdlib.h>
#include <string.h>

static char ***found;
static int count, queens[32];

static void keep(int n) {
    found = realloc(found, (count + 1) * sizeof *found);
    char **board = found[count++] = malloc(n * sizeof *board);
    for (int r = 0; r < n; r++) {
        board[r] = memset(calloc(n + 1, 1), '.', n);
        board[r][queens[r]] = 'Q';
    }
}

static void search(int n, int r, unsigned cols, unsigned diag, unsigned anti) {
    if (r == n) { //@base
        keep(n); //@solution
        return; //@leave
    }
    unsigned full = ~0u >> (32 - n); // bit c stands for column c //@full
    unsigned safe = full & ~(cols | diag | anti); //@blocked cols; diag; anti
    while (safe) { //@loop
        unsigned bit = safe & -safe; // the leftmost safe column //@pick
        queens[r] = __builtin_ctz(bit); // choose //@place queen
        // explore: one row down, both diagonals move one column
        search(n, r + 1, cols | bit, (diag | bit) << 1, (anti | bit) >> 1); //@explore
        safe ^= bit; // un-choose //@remove bit
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    found = NULL; // static, so an earlier call has left its boards here
    count = 0;
    search(n, 0, 0, 0, 0); //@start
    *returnSize = count; //@output
    *returnColumnSizes = malloc(count * sizeof(int)); //@output
    for (int i = 0; i < count; i++) (*returnColumnSizes)[i] = n; //@output
    return found; //@end
}
