#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static char ***found, **board;
static int count;
static bool cols[32], diag[64], anti[64]; // + n keeps r - c above 0

static void keep(char **rows) {
    found = realloc(found, (count + 1) * sizeof *found);
    found[count++] = rows;
}

static void search(int n, int r) {
    if (r == n) { //@base
        keep(board); //@solution
        return; //@leave
    }
    for (int c = 0; c < n; c++) { //@loop
        if (cols[c] || diag[r - c + n] || anti[r + c]) continue; //@blocked cols[c]; diag[r - c + n]; anti[r + c]
        board[r][c] = 'Q'; // choose //@place queen
        cols[c] = diag[r - c + n] = anti[r + c] = true; //@place sets
        search(n, r + 1); // explore //@explore
        board[r][c] = '.'; // un-choose //@remove queen
        cols[c] = diag[r - c + n] = anti[r + c] = false; //@remove sets
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    found = NULL; // static, so an earlier call has left its boards here
    count = 0;
    board = malloc(n * sizeof *board);
    for (int r = 0; r < n; r++) board[r] = memset(calloc(n + 1, 1), '.', n);
    search(n, 0); //@start
    *returnSize = count; //@output
    *returnColumnSizes = malloc(count * sizeof(int)); //@output
    for (int i = 0; i < count; i++) (*returnColumnSizes)[i] = n; //@output
    return found; //@end
}
