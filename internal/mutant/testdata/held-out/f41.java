import java.util.Scanner;
import java.util.Stack;

public class StackQueens {
    static boolean conflict(Stack<Integer> stack, int col) {
        int row = stack.size();
        for (int i = 0; i < row; i++) {
            int other = stack.get(i);
            if (other == col || other - i == col - row || other + i == col + row) {
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.print("Board size: ");
        int n = Integer.parseInt(new Scanner(System.in).nextLine());
        Stack<Integer> stack = new Stack<>();
        int col = 0;
        while (stack.size() < n) {
            if (col == n) {
                if (stack.isEmpty()) {
                    System.out.println("No solution");
                    return;
                }
                col = stack.pop() + 1;
            } else if (conflict(stack, col)) {
                col++;
            } else {
                stack.push(col);
                col = 0;
            }
        }
        System.out.println(stack);
    }
}
