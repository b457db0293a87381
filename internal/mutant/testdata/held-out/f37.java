class Solution {
    int total;

    public int totalNQueens(int n) {
        int[] perm = new int[n];
        for (int i = 0; i < n; i++) {
            perm[i] = i;
        }
        permute(perm, 0);
        return total;
    }

    private void permute(int[] perm, int k) {
        if (k == perm.length) {
            total += 1;
            return;
        }
        for (int i = k; i < perm.length; i++) {
            swap(perm, i, k);
            int j = 0;
            while (j < k && Math.abs(perm[k] - perm[j]) != k - j) {
                j++;
            }
            if (j == k) {
                permute(perm, k + 1);
            }
            swap(perm, i, k);
        }
    }

    private static void swap(int[] a, int i, int j) {
        int temp = a[i];
        a[i] = a[j];
        a[j] = temp;
    }
}
