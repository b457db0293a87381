#include <iostream>
#include <vector>
using namespace std;

void printBoard(const vector<vector<char>> &board) {
    for (auto &line : board) {
        for (char ch : line) {
            cout << ch << " ";
        }
        cout << "\n";
    }
    cout << "\n";
}

bool isSafe(const vector<vector<char>> &board, int row, int col) {
    int n = board.size();
    for (int i = row - 1; i >= 0; i--)
        if (board[i][col] == 'Q') return false;
    for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--)
        if (board[i][j] == 'Q') return false;
    for (int i = row - 1, j = col + 1; i >= 0 && j < n; i--, j++)
        if (board[i][j] == 'Q') return false;
    return true;
}

void nQueens(vector<vector<char>> board, int row, int &total) {
    int n = board.size();
    if (row == n) {
        printBoard(board);
        total++;
        return;
    }
    for (int j = 0; j < n; j++) {
        if (isSafe(board, row, j)) {
            board[row][j] = 'Q';
            nQueens(board, row + 1, total);
            board[row][j] = '.';
        }
    }
}

int main() {
    int n;
    cout << "Enter N: ";
    cin >> n;
    vector<vector<char>> board(n, vector<char>(n, '.'));
    int total = 0;
    nQueens(board, 0, total);
    cout << "Total ways: " << total << endl;
    return 0;
}
