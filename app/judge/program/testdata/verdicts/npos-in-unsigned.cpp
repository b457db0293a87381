#include <string>
#include <vector>
using namespace std;

class Solution {
  vector<vector<string>> found;

  void place(vector<string> &board, size_t row) {
    if (row == board.size()) {
      found.push_back(board);
      return;
    }
    for (size_t col = 0; col < board.size(); col++) {
      bool safe = true;
      for (size_t r = board.size() - 1; r != (size_t)-1; r--) {
        unsigned at = board[r].find('Q');
        int across = at - col, down = row - r;
        if (at != string::npos && (across == 0 || across == down || across == -down)) safe = false;
      }
      if (!safe) continue;
      board[row][col] = 'Q';
      place(board, row + 1);
      board[row][col] = '.';
    }
  }

public:
  vector<vector<string>> solveNQueens(int n) {
    vector<string> board(n, string(n, '.'));
    place(board, 0);
    return found;
  }
};
