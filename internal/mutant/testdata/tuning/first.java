public class QueenProblem
{
    static final int N = 8;
    int board[][] = new int[N][N];

    boolean attacked(int row, int col)
    {
        for (int r = 0; r < N; r++)
            for (int c = 0; c < col; c++)
                if (board[r][c] == 1 && (r == row || Math.abs(r - row) == col - c))
                    return true;
        return false;
    }

    boolean solve(int col)
    {
        if (col >= N)
            return true;
        for (int row = 0; row < N; row++)
        {
            if (!attacked(row, col))
            {
                board[row][col] = 1;
                if (solve(col + 1))
                    return true;
                board[row][col] = 0;
            }
        }
        return false;
    }

    public static void main(String args[])
    {
        QueenProblem problem = new QueenProblem();
        if (!problem.solve(0))
        {
            System.out.println("Solution does not exist");
            System.exit(0);
        }
        for (int i = 0; i < N; i++)
        {
            for (int j = 0; j < N; j++)
                System.out.printf("%2d", problem.board[i][j]);
            System.out.printf("%n");
        }
    }
}
