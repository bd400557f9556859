package org.gfxas.elf;

/** Rounds offsets, sizes and counts up. */
public final class Rounding {
    private Rounding() {}

    /** The next multiple, on unsigned numbers. An alignment of 0 leaves the value as it is. */
    public static long alignTo(long value, long alignment) {
        long excess = alignment == 0 ? 0 : Long.remainderUnsigned(value, alignment);
        return excess == 0 ? value : value - excess + alignment;
    }
}
