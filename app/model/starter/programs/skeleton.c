#include <stdbool.h>
#include <stdio.h>

int n, count;
char board[32][33]; // a string for each row, with a Q or a dot for each square

bool attacked(int r, int c) {
    for (int i = 0; i < r; i++) {
        for (int q = 0; q < n; q++) {
            if (board[i][q] == 'Q' && (q == c || i - q == r - c || i + q == r + c)) return true;
        }
    }
    return false;
}

void search(int r) {
    if (r == n) {
        for (int i = 0; i < n; i++) puts(board[i]);
        puts("");
        count++;
        return;
    }
    for (int c = 0; c < n; c++) {
        if (attacked(r, c)) continue;
        // Choose: put a 'Q' on row r, column c.
        
        // Explore: search the next row.
        
        // Un-choose: put the '.' back.
        
    }
}

int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) board[r][c] = '.';
    }
    search(0);
    printf("Solutions: %d\n", count);
    return 0;
}
