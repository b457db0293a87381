import java.util.BitSet;

class Counter {
    private final int size;
    private final BitSet files = new BitSet();
    private final BitSet sums = new BitSet();
    private final BitSet differences = new BitSet();

    Counter(int size) {
        this.size = size;
    }

    private void toggle(int rank, int file) {
        files.flip(file);
        sums.flip(rank + file);
        differences.flip(rank - file + size);
    }

    long from(int rank) {
        if (rank == size) {
            return 1;
        }
        long ways = 0;
        for (int file = files.nextClearBit(0); file < size; file = files.nextClearBit(file + 1)) {
            if (sums.get(rank + file) || differences.get(rank - file + size)) {
                continue;
            }
            toggle(rank, file);
            ways += from(rank + 1);
            toggle(rank, file);
        }
        return ways;
    }
}

public class App {
    public static void main(String[] args) {
        if (args.length != 1) {
            System.err.println("Usage: java App <n>");
            System.exit(1);
        }
        Counter counter = new Counter(Integer.parseInt(args[0]));
        System.out.printf("Solutions: %d\n", counter.from(0));
    }
}
