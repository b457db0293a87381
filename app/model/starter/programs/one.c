#include <stdio.h>
#include <stdlib.h>

void placeQueens(int n) {
    // Print one solution as a grid, with a line such as ".Q.." for each row.
    // Print "No solution" if there is none.
    printf("No solution\n");
}
