#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int size;
    int found;
    int *queens;
} Puzzle;

/* Returns 1 if a queen in an earlier row can reach this square. */
int conflicts(const Puzzle *p, int row, int col) {
    for (int r = 0; r < row; r++) {
        if (p->queens[r] == col || abs(p->queens[r] - col) == row - r) {
            return 1;
        }
    }
    return 0;
}

void print_squares(const Puzzle *p) {
    for (int r = 0; r < p->size; r++) {
        printf("(%d, %d) ", r, p->queens[r]);
    }
    putchar('\n');
}

void extend(Puzzle *p, int row) {
    if (row == p->size) {
        p->found += 1;
        print_squares(p);
        return;
    }
    for (int col = 0; col < p->size; col++) {
        if (!conflicts(p, row, col)) {
            p->queens[row] = col;
            extend(p, row + 1);
        }
    }
}

int main(int argc, char **argv) {
    Puzzle puzzle;
    puzzle.size = argc > 1 ? atoi(argv[1]) : 8;
    puzzle.found = 0;
    puzzle.queens = malloc(puzzle.size * sizeof(int));
    extend(&puzzle, 0);
    printf("Found %d solutions\n", puzzle.found);
    free(puzzle.queens);
    return 0;
}
