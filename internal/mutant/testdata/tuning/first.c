#include <stdbool.h>
#include <stdio.h>

#define N 8

bool attacked(int grid[N][N], int row, int col) {
  for (int d = 1; d <= col; d++) {
    if (grid[row][col - d])
      return true;
    if (row - d >= 0 && grid[row - d][col - d])
      return true;
    if (row + d < N && grid[row + d][col - d])
      return true;
  }
  return false;
}

bool fill(int grid[N][N], int col) {
  if (col == N)
    return true;
  for (int row = 0; row < N; row++) {
    if (!attacked(grid, row, col)) {
      grid[row][col] = 1;
      if (fill(grid, col + 1))
        return true;
      grid[row][col] = 0;
    }
  }
  return false;
}

int main(void) {
  int grid[N][N] = {0};
  if (!fill(grid, 0)) {
    printf("Solution does not exist\n");
    return 0;
  }
  for (int i = 0; i < N; i++) {
    for (int j = 0; j < N; j++)
      printf("%d ", grid[i][j]);
    printf("\n");
  }
  return 0;
}
