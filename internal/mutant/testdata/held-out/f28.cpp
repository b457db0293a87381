class Solution {
public:
    int helper(int i, int n, vector<bool> &file, vector<bool> &slash, vector<bool> &back){
        if(i == n) return 1;
        int res = 0;
        for(int j = 0; j < n; j++){
            int s = i + j;
            int b = n - 1 + j - i;
            if(file[j] || slash[s] || back[b]) continue;
            file[j] = slash[s] = back[b] = true;
            res += helper(i + 1, n, file, slash, back);
            file[j] = slash[s] = back[b] = false;
        }
        return res;
    }
    int totalNQueens(int n) {
        vector<bool> file(n, false);
        vector<bool> slash(2 * n - 1, false);
        vector<bool> back(2 * n - 1, false);
        return helper(0, n, file, slash, back);
    }
};
