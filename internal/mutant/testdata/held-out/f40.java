import java.util.Arrays;

class Chess {
    enum Cell { EMPTY, QUEEN }

    private static final int SIZE = 8;
    private static Cell[][] grid = new Cell[SIZE][SIZE];

    private static boolean clear(int row, int col, int step) {
        while (row >= 0 && col >= 0 && col < SIZE) {
            if (grid[row][col] == Cell.QUEEN) {
                return false;
            }
            row--;
            col += step;
        }
        return true;
    }

    private static boolean placeQueen(int row) {
        if (row == SIZE) {
            return true;
        }
        for (int col = 0; col < SIZE; col++) {
            if (clear(row, col, -1) && clear(row, col, 0) && clear(row, col, 1)) {
                grid[row][col] = Cell.QUEEN;
                if (placeQueen(row + 1)) {
                    return true;
                }
                grid[row][col] = Cell.EMPTY;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        for (Cell[] cells : grid) {
            Arrays.fill(cells, Cell.EMPTY);
        }
        if (placeQueen(0)) {
            for (Cell[] cells : grid) {
                String text = "";
                for (Cell cell : cells) {
                    text += switch (cell) {
                        case QUEEN -> "Q ";
                        case EMPTY -> ". ";
                    };
                }
                System.out.println(text);
            }
        } else {
            System.out.println("No solution found.");
        }
    }
}
