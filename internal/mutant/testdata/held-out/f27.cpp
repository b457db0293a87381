class Solution
{
private:
    vector<vector<string>> boards;
    vector<int> chosen;

    bool ok(int col)
    {
        int row = chosen.size();
        for (int i = 0; i < row; i++)
        {
            if (chosen[i] == col || abs(chosen[i] - col) == abs(i - row))
                return false;
        }
        return true;
    }

    void backtrack(int row, int n)
    {
        if (row == n)
        {
            vector<string> board;
            for (int col : chosen)
            {
                string line(n, '.');
                line[col] = 'Q';
                board.push_back(line);
            }
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; col++)
        {
            if (ok(col))
            {
                chosen.push_back(col);
                backtrack(row + 1, n);
                chosen.pop_back();
            }
        }
    }

public:
    vector<vector<string>> solveNQueens(int n)
    {
        backtrack(0, n);
        return boards;
    }
};
