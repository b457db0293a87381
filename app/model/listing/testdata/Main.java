class Main {
    public static void main(String[] sizes) {
        Solution solution = new Solution();
        for (String n : sizes) {
            System.out.println("n = " + n);
            solution.solveNQueens(Integer.parseInt(n)).forEach(board -> System.out.println(String.join(" ", board)));
        }
    }
}
