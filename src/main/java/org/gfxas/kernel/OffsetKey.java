package org.gfxas.kernel;

/**
 * Packs a section's index and an offset into one {@code long}, for maps and arrays. Keys sort by section and then by
 * offset, and within a section the difference of two keys is their distance.
 */
public final class OffsetKey {
    private static final int OFFSET_BITS = 40;

    private OffsetKey() {}

    public static long of(int section, long offset) {
        return ((long) section << OFFSET_BITS) + offset;
    }

    public static int section(long key) {
        return (int) (key >>> OFFSET_BITS);
    }

    public static long offset(long key) {
        return key & (1L << OFFSET_BITS) - 1;
    }
}
