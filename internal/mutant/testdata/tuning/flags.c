int total;

void place(int row, int n, bool *cols, bool *up, bool *down)
{
    if (row == n)
    {
        total++;
        return;
    }
    for (int c = 0; c < n; c++)
    {
        if (cols[c] || up[row + c] || down[row - c + n - 1])
            continue;
        cols[c] = true;
        up[row + c] = true;
        down[row - c + n - 1] = true;
        place(row + 1, n, cols, up, down);
        cols[c] = false;
        up[row + c] = false;
        down[row - c + n - 1] = false;
    }
}

int totalNQueens(int n)
{
    bool *cols = calloc(n, sizeof(bool));
    bool *up = calloc(2 * n - 1, sizeof(bool));
    bool *down = calloc(2 * n - 1, sizeof(bool));
    total = 0;
    place(0, n, cols, up, down);
    free(cols);
    free(up);
    free(down);
    return total;
}
