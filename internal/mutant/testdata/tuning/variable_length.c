#include <stdio.h>

int isFree(int n, char board[n][n], int r, int c) {
    for (int i = 0; i < r; i++) {
        int gap = r - i;
        if (board[i][c] == 'Q') {
            return 0;
        }
        if (c - gap >= 0 && board[i][c - gap] == 'Q') {
            return 0;
        }
        if (c + gap < n && board[i][c + gap] == 'Q') {
            return 0;
        }
    }
    return 1;
}

int solve(int n, char board[n][n], int r) {
    if (r == n) {
        return 1;
    }
    for (int c = 0; c < n; c++) {
        if (isFree(n, board, r, c)) {
            board[r][c] = 'Q';
            if (solve(n, board, r + 1)) {
                return 1;
            }
            board[r][c] = '.';
        }
    }
    return 0;
}

int main() {
    int n;
    printf("Board size: ");
    scanf("%d", &n);
    char board[n][n];
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            board[i][j] = '.';
        }
    }
    if (solve(n, board, 0)) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                printf("%c ", board[i][j]);
            }
            printf("\n");
        }
    } else {
        printf("No solution\n");
    }
    return 0;
}
