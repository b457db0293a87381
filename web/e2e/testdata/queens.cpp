#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n;
vector<bool> cols, diag, anti;
vector<vector<string>> found;

void place(int row, vector<string>& board) {
    if (row == n) {
        found.push_back(board);
        return;
    }
    for (int col = 0; col < n; col++) {
        if (cols[col] || diag[row - col + n] || anti[row + col]) continue;
        cols[col] = diag[row - col + n] = anti[row + col] = true;
        board[row][col] = 'Q';
        place(row + 1, board);
        board[row][col] = '.';
        cols[col] = diag[row - col + n] = anti[row + col] = false;
    }
}

int main() {
    cin >> n;
    cols = diag = anti = vector<bool>(2 * n);
    vector<string> board(n, string(n, '.'));
    place(0, board);
    for (auto& solution : found) {
        for (auto& row : solution) cout << row << "\n";
        cout << "\n";
    }
}
