#include "queens.cpp"

#include <iostream>

int main(int argc, char **argv) {
    Solution solution;
    for (int at = 1; at < argc; at++) {
        int n = stoi(argv[at]);
        cout << "n = " << n << '\n';
        for (const auto &board : solution.solveNQueens(n))
            for (const auto &row : board) cout << row << (&row == &board.back() ? '\n' : ' ');
    }
}
