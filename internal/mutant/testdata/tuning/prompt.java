package backtracking;

import java.util.Scanner;

public class NQueens {
    static int solutions = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Enter the number of queens: ");
        int n = sc.nextInt();
        boolean[][] board = new boolean[n][n];
        queens(board, 0, n);
        System.out.println("Total solutions: " + solutions);
        sc.close();
    }

    static void queens(boolean[][] board, int row, int n) {
        if (row == n) {
            solutions++;
            display(board);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (isSafe(board, row, col, n)) {
                board[row][col] = true;
                queens(board, row + 1, n);
                board[row][col] = false; // backtrack
            }
        }
    }

    static boolean isSafe(boolean[][] board, int row, int col, int n) {
        for (int d = 1; d <= row; d++) {
            if (board[row - d][col]) {
                return false;
            }
            if (col - d >= 0 && board[row - d][col - d]) {
                return false;
            }
            if (col + d < n && board[row - d][col + d]) {
                return false;
            }
        }
        return true;
    }

    static void display(boolean[][] board) {
        for (boolean[] line : board) {
            for (boolean square : line) {
                System.out.print(square ? "Q " : ". ");
            }
            System.out.println();
        }
        System.out.println();
    }
}
