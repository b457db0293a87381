#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        found.clear();
        search(n, 0);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<int> queens; // the column of the queen in each row so far

    bool attacked(int r, int c) {
        for (int i = 0; i < (int)queens.size(); i++) {
            int q = queens[i];
            if (q == c || i - q == r - c || i + q == r + c) return true;
        }
        return false;
    }

    void search(int n, int r) {
        if (r == n) {
            vector<string> board;
            for (int q : queens) board.push_back(string(q, '.') + "Q" + string(n - q - 1, '.'));
            found.push_back(board);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (attacked(r, c)) continue;
            // Choose: put a queen on column c.
            
            // Explore: search the next row.
            
            // Un-choose: lift that queen again.
            
        }
    }
};
