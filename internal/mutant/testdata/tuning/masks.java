public class Main {
    static long count(int all, int cols, int left, int right) {
        if (cols == all) {
            return 1;
        }
        long total = 0;
        int free = all & ~(cols | left | right);
        while (free != 0) {
            int bit = Integer.lowestOneBit(free);
            free ^= bit;
            total += count(all, cols | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return total;
    }

    public static void main(String[] args) {
        int n = args.length > 0 ? Integer.parseInt(args[0]) : 8;
        System.out.printf("%d solutions%n", count((1 << n) - 1, 0, 0, 0));
    }
}
