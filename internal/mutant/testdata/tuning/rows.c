bool isSafe(char** board, int n, int row, int col) {
    for (int i = 0; i < row; i++) {
        if (board[i][col] == 'Q') return false;
    }
    for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
        if (board[i][j] == 'Q') return false;
    }
    for (int i = row - 1, j = col + 1; i >= 0 && j < n; i--, j++) {
        if (board[i][j] == 'Q') return false;
    }
    return true;
}

void solve(char** board, int n, int row, char*** result, int* returnSize) {
    if (row == n) {
        char** copy = malloc(n * sizeof(char*));
        for (int i = 0; i < n; i++) {
            copy[i] = strdup(board[i]);
        }
        result[*returnSize] = copy;
        (*returnSize)++;
        return;
    }
    for (int col = 0; col < n; col++) {
        if (isSafe(board, n, row, col)) {
            board[row][col] = 'Q';
            solve(board, n, row + 1, result, returnSize);
            board[row][col] = '.';
        }
    }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    char*** result = malloc(1000 * sizeof(char**));
    char** board = malloc(n * sizeof(char*));
    for (int i = 0; i < n; i++) {
        board[i] = malloc(n + 1);
        memset(board[i], '.', n);
        board[i][n] = '\0';
    }
    *returnSize = 0;
    solve(board, n, 0, result, returnSize);
    *returnColumnSizes = malloc(*returnSize * sizeof(int));
    for (int i = 0; i < *returnSize; i++) {
        (*returnColumnSizes)[i] = n;
    }
    return result;
}
