class Solution {
    public int[] placeQueens(int n) {
        // Return one solution as the queen's column in each row, such as {1, 3, 0, 2}.
        // Return an empty array if there is none.
        return new int[0];
    }
}
