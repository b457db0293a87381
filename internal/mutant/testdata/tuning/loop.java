import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static boolean place(int[] x, int k) {
        for (int i = 1; i < k; i++) {
            if (x[i] == x[k] || Math.abs(x[i] - x[k]) == k - i) {
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        StringBuilder sb = new StringBuilder();
        int[] x = new int[n + 1];
        int k = 1;
        while (k > 0) {
            x[k]++;
            while (x[k] <= n && !place(x, k)) {
                x[k]++;
            }
            if (x[k] > n) {
                k--;
            } else if (k == n) {
                for (int i = 1; i <= n; i++) {
                    sb.append(x[i]).append(' ');
                }
                sb.append('\n');
            } else {
                k++;
                x[k] = 0;
            }
        }
        System.out.print(sb);
    }
}
