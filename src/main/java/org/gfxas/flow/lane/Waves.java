package org.gfxas.flow.lane;

/**
 * The waves of a work-group. A set of them is an {@code int} with a bit for each. Lane 5 of wave 2 is the <em>item</em> {@code
 * 2 * size + 5}.
 *
 * @param size the lanes of each: 32 or 64
 */
public record Waves(int count, int size) {
    public int all() {
        return -1 >>> Integer.SIZE - count;
    }

    /** From an item to its wave. */
    public int shift() {
        return Integer.numberOfTrailingZeros(size);
    }

    public int items() {
        return count * size;
    }

    public int firstItem(int wave) {
        return wave * size;
    }

    /** A mask with every lane of a wave. */
    public long lanes() {
        return -1L >>> Long.SIZE - size;
    }

    /** The lowest wave of a set. */
    public static int first(int waves) {
        return Integer.numberOfTrailingZeros(waves);
    }
}
