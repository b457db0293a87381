import java.io.*;
import java.util.*;

public class Main {
    static int N, answer;
    static int[][] attacks;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        attacks = new int[N][N];
        dfs(0);
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.println(answer);
        out.flush();
    }

    static void dfs(int depth) {
        if (depth == N) {
            answer++;
            return;
        }
        for (int i = 0; i < N; i++) {
            if (attacks[depth][i] > 0) continue;
            update(depth, i, 1);
            dfs(depth + 1);
            update(depth, i, -1);
        }
    }

    static void update(int r, int c, int delta) {
        for (int k = 1; r + k < N; k++) {
            attacks[r + k][c] += delta;
            if (c - k >= 0) attacks[r + k][c - k] += delta;
            if (c + k < N) attacks[r + k][c + k] += delta;
        }
    }
}
