#include <stdlib.h>

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    // Return every board as an array of rows, such as {".Q..", "...Q", "Q...", "..Q."}.
    // Set *returnSize to the number of boards, and *returnColumnSizes to an array
    // that holds n for each board. Get every array from malloc.
    *returnSize = 0;
    *returnColumnSizes = NULL;
    return NULL;
}
