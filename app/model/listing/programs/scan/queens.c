#include <stdbool.h>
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

static bool attacked(int r, int c) {
    for (int i = 0; i < r; i++) { //@each
        int q = queens[i]; //@fetch
        if (q == c || i - q == r - c || i + q == r + c) return true; //@blocked q == c; i - q == r - c; i + q == r + c
    }
    return false; //@miss
}

static void search(int n, int r) {
    if (r == n) { //@base
        keep(n); //@solution
        return; //@leave
    }
    for (int c = 0; c < n; c++) { //@loop
        if (attacked(r, c)) continue; //@ask
        queens[r] = c; // choose //@place queen
        search(n, r + 1); // explore //@explore
        queens[r] = -1; // un-choose //@remove queen
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    found = NULL; // static, so an earlier call has left its boards here
    count = 0;
    search(n, 0); //@start
    *returnSize = count; //@output
    *returnColumnSizes = malloc(count * sizeof(int)); //@output
    for (int i = 0; i < count; i++) (*returnColumnSizes)[i] = n; //@output
    return found; //@end
}
