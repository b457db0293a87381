#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        found.clear();
        board.assign(n, string(n, '.'));
        // + n keeps r - c from going negative
        cols = diag = anti = vector<bool>(2 * n);
        search(n, 0); //@start
        return boards(); //@end
    }

private:
    vector<vector<string> *> found;
    vector<string> board;
    vector<bool> cols, diag, anti;

    void search(int n, int r) {
        if (r == n) { //@base
            found.push_back(&board); //@solution
            return; //@leave
        }
        for (int c = 0; c < n; c++) { //@loop
            if (cols[c] || diag[r - c + n] || anti[r + c]) continue; //@blocked cols[c]; diag[r - c + n]; anti[r + c]
            board[r][c] = 'Q'; // choose //@place queen
            cols[c] = diag[r - c + n] = anti[r + c] = true; //@place sets
            search(n, r + 1); // explore //@explore
            board[r][c] = '.'; // un-choose //@remove queen
            cols[c] = diag[r - c + n] = anti[r + c] = false; //@remove sets
        }
    }

    vector<vector<string>> boards() const {
        vector<vector<string>> all;
        for (auto *stored : found) all.push_back(*stored);
        return all;
    }
};
