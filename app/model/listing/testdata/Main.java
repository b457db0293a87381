class Main {
    public static void main(String[] args) {
        Solution solution = new Solution();
        for (int n = 1; n <= Integer.parseInt(args[0]); n++) {
            System.out.println("n = " + n);
            try {
                solution.solveNQueens(n).forEach(board -> System.out.println(String.join(" ", board)));
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
