function placeQueens(n) {
    // Return one solution as the queen's column in each row, such as [1, 3, 0, 2].
    // Return an empty list if there is none.
    return [];
}
