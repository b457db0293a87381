#include <stdio.h>
#include <stdlib.h>

int safe(int **b, int n, int r, int c);
int queens(int **b, int n, int c);
void display(int **b, int n);

int main()
{
    int n, i, total;
    int **b;
    printf("Enter the value of N: ");
    scanf("%d", &n);
    b = (int **)malloc(n * sizeof(int *));
    for (i = 0; i < n; i++)
        b[i] = (int *)calloc(n, sizeof(int));
    total = queens(b, n, 0);
    printf("There are %d solutions\n", total);
    return 0;
}

int safe(int **b, int n, int r, int c)
{
    int i, j;
    for (i = 0; i < n; i++)
    {
        for (j = 0; j < c; j++)
        {
            if (b[i][j] == 1 && (i == r || abs(i - r) == c - j))
                return 0;
        }
    }
    return 1;
}

int queens(int **b, int n, int c)
{
    int r;
    int sum = 0;
    if (c == n)
    {
        display(b, n);
        return 1;
    }
    for (r = 0; r < n; r++)
    {
        if (safe(b, n, r, c))
        {
            b[r][c] = 1;
            sum = sum + queens(b, n, c + 1);
            b[r][c] = 0;
        }
    }
    return sum;
}

void display(int **b, int n)
{
    int i, j;
    for (i = 0; i < n; i++)
    {
        for (j = 0; j < n; j++)
            printf(" %d", b[i][j]);
        printf("\n");
    }
    printf("\n");
}
