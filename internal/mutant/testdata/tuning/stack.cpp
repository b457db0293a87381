#include <iostream>
#include <vector>
using namespace std;

struct Queen {
    int row, col;
};

bool clashes(const vector<Queen>& queens, int row, int col) {
    for (const Queen& q : queens) {
        if (q.col == col || q.row + q.col == row + col || q.row - q.col == row - col)
            return true;
    }
    return false;
}

int main() {
    int n;
    cout << "How many queens? ";
    cin >> n;
    vector<Queen> queens;
    int row = 0;
    int col = 0;
    while (row < n) {
        while (col < n && clashes(queens, row, col))
            col++;
        if (col < n) {
            queens.push_back({row, col});
            row++;
            col = 0;
        } else if (queens.empty()) {
            cout << "No solution" << endl;
            return 0;
        } else {
            col = queens.back().col + 1;
            queens.pop_back();
            row--;
        }
    }
    for (const Queen& q : queens)
        cout << "(" << q.row + 1 << ", " << q.col + 1 << ") ";
    cout << endl;
    return 0;
}
