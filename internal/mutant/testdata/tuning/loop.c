#include <stdio.h>

int fits(int col[], int k)
{
    int i;
    for (i = 1; i < k; i++) {
        if (col[i] == col[k] || i - col[i] == k - col[k] || i + col[i] == k + col[k])
            return 0;
    }
    return 1;
}

int main()
{
    int col[16], n, k, i;
    printf("Enter n: ");
    scanf("%d", &n);
    k = 1;
    col[k] = 0;
    while (k > 0) {
        col[k]++;
        while (col[k] <= n && !fits(col, k))
            col[k]++;
        if (col[k] > n) {
            k--;
        } else if (k == n) {
            for (i = 1; i <= n; i++)
                printf("%d ", col[i]);
            printf("\n");
        } else {
            k++;
            col[k] = 0;
        }
    }
    return 0;
}
