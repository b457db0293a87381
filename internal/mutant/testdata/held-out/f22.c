int countFrom(int n, int row, int cols, int diag, int anti){
    if(row == n) return 1;
    int ways = 0;
    for(int c = 0; c < n; c++){
        int a = 1 << c;
        int b = 1 << (row + c);
        int d = 1 << (row - c + n);
        if((cols & a) || (diag & b) || (anti & d)) continue;
        ways += countFrom(n, row + 1, cols | a, diag | b, anti | d);
    }
    return ways;
}

int totalNQueens(int n){
    return countFrom(n, 0, 0, 0, 0);
}
