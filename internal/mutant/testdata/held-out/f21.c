static char ***answers;
static int used;
static int where[9];

static void record(int n) {
    answers = realloc(answers, (used + 1) * sizeof(char **));
    answers[used] = malloc(n * sizeof(char *));
    for (int r = 0; r < n; r++) {
        char *line = calloc(n + 1, sizeof(char));
        for (int c = 0; c < n; c++)
            line[c] = c == where[r] ? 'Q' : '.';
        answers[used][r] = line;
    }
    used++;
}

static bool valid(int r, int c) {
    for (int k = 0; k < r; k++)
        if (where[k] == c || abs(where[k] - c) == r - k)
            return false;
    return true;
}

static void dfs(int r, int n) {
    if (r == n) {
        record(n);
        return;
    }
    for (int c = 0; c < n; c++) {
        if (!valid(r, c)) continue;
        where[r] = c;
        dfs(r + 1, n);
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    answers = NULL;
    used = 0;
    dfs(0, n);
    int *sizes = malloc(used * sizeof(int));
    for (int i = 0; i < used; i++)
        sizes[i] = n;
    *returnColumnSizes = sizes;
    *returnSize = used;
    return answers;
}
