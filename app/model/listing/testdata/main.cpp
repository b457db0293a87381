#include "queens.cpp"

#include <iostream>

int main(int, char **argv) {
    Solution solution;
    for (int n = 1; n <= stoi(argv[1]); n++) {
        cout << "n = " << n << '\n';
        for (const auto &board : solution.solveNQueens(n))
            for (const auto &row : board) cout << row << (&row == &board.back() ? '\n' : ' ');
    }
}
