#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        found.clear();
        board.assign(n, string(n, '.'));
        search(n, 0); //@start
        return found; //@end
    }

private:
    vector<vector<string>> found;
    vector<string> board;
    vector<int> queens;

    bool attacked(int r, int c) const {
        for (int i = 0; i < r; i++) { //@each
            int q = queens[i]; //@fetch
            if (q == c || i - q == r - c || i + q == r + c) return true; //@blocked q == c; i - q == r - c; i + q == r + c
        }
        return false; //@miss
    }

    void search(int n, int r) {
        if (r == n) { //@base
            found.push_back(board); //@solution
            return; //@leave
        }
        for (int c = 0; c < n; c++) { //@loop
            if (attacked(r, c)) continue; //@ask
            board[r][c] = 'Q'; // choose //@place queen
            queens.push_back(c); //@place list
            search(n, r + 1); // explore //@explore
            board[r][c] = '.'; // un-choose //@remove queen
            queens.pop_back(); //@remove list
        }
    }
};
