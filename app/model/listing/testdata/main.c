#include "queens.c"

#include <stdio.h>

int main(int argc, char **argv) {
    for (int at = 1; at < argc; at++) {
        int n = atoi(argv[at]);
        printf("n = %d\n", n);
        int size, *rows;
        char ***boards = solveNQueens(n, &size, &rows);
        for (int i = 0; i < size; i++)
            for (int r = 0; r < rows[i]; r++) printf("%s%c", boards[i][r], r == rows[i] - 1 ? '\n' : ' ');
    }
}
