#include <stdio.h>
#include <stdlib.h>

int n, queens[20];

int safe(int row, int col) {
    for (int i = 0; i < row; i++)
        if (queens[i] == col || abs(queens[i] - col) == row - i) return 0;
    return 1;
}

void search(int row) {
    if (row == n) {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) putchar(queens[r] == c ? 'Q' : '.');
            putchar('\n');
        }
        putchar('\n');
        return;
    }
    for (int col = 0; col < n; col++) {
        if (!safe(row, col)) continue;
        queens[row] = col;
        search(row + 1);
    }
}

int main(void) {
    scanf("%d", &n);
    search(0);
    return 0;
}
