#include <iostream>
using namespace std;

bool canPlace(int **arr, int x, int y, int n)
{
    for (int row = 0; row < x; row++)
        if (arr[row][y] == 1)
            return false;
    for (int row = x, col = y; row >= 0 && col >= 0; row--, col--)
        if (arr[row][col] == 1)
            return false;
    for (int row = x, col = y; row >= 0 && col < n; row--, col++)
        if (arr[row][col] == 1)
            return false;
    return true;
}

bool nQueen(int **arr, int x, int n)
{
    if (x >= n)
    {
        return true;
    }
    for (int col = 0; col < n; col++)
    {
        if (canPlace(arr, x, col, n))
        {
            arr[x][col] = 1;
            if (nQueen(arr, x + 1, n))
            {
                return true;
            }
            arr[x][col] = 0; // backtrack
        }
    }
    return false;
}

int main()
{
    int n;
    cout << "Enter the size of the board: ";
    cin >> n;
    int **arr = new int *[n];
    for (int i = 0; i < n; i++)
    {
        arr[i] = new int[n];
        for (int j = 0; j < n; j++)
            arr[i][j] = 0;
    }
    if (!nQueen(arr, 0, n))
    {
        cout << "No solution exists" << endl;
        return 0;
    }
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
            cout << arr[i][j] << " ";
        cout << endl;
    }
    return 0;
}
