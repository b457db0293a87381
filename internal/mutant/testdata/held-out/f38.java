package com.college.daa;

import java.util.Scanner;

public class NQueen {
    private int[] x;
    private int n;
    private int count;

    public NQueen(int n) {
        this.n = n;
        x = new int[n + 1];
    }

    public boolean canPlace(int k, int i) {
        for (int j = 1; j <= k - 1; j++) {
            if (x[j] == i || Math.abs(x[j] - i) == Math.abs(j - k)) {
                return false;
            }
        }
        return true;
    }

    public void nQueens(int k) {
        for (int i = 1; i <= n; i++) {
            if (canPlace(k, i)) {
                x[k] = i;
                if (k == n) {
                    print();
                } else {
                    nQueens(k + 1);
                }
            }
        }
    }

    private void print() {
        count++;
        System.out.println("Solution " + count + ":");
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                if (x[i] == j)
                    System.out.print("Q\t");
                else
                    System.out.print("_\t");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Enter the value of N");
        NQueen q = new NQueen(input.nextInt());
        q.nQueens(1);
        if (q.count == 0) {
            System.out.println("No solution exists");
        }
    }
}
