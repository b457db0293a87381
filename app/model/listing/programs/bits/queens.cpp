#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        found.clear();
        board.assign(n, string(n, '.'));
        search(n, 0, 0, 0, 0); //@start
        return found; //@end
    }

private:
    vector<vector<string>> found;
    vector<string> board;

    void search(int n, int r, unsigned cols, unsigned diag, unsigned anti) {
        if (r == n) { //@base
            found.push_back(board); //@solution
            return; //@leave
        }
        unsigned full = ~0u >> (32 - n); // bit c stands for column c //@full
        unsigned safe = full & ~(cols | diag | anti); //@blocked cols; diag; anti
        for (; safe; safe &= safe - 1) { //@loop
            int c = __builtin_ctz(safe); // the leftmost safe column //@pick
            unsigned bit = 1u << c; //@pick bit
            board[r][c] = 'Q'; // choose //@place queen
            // explore: one row down, both diagonals move one column
            search(n, r + 1, cols | bit, (diag | bit) << 1, (anti | bit) >> 1); //@explore
            board[r][c] = '.'; // un-choose //@remove queen
        }
    }
};
