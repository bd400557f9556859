package org.gfxas.assemble.object;

import org.gfxas.diagnostic.RealNumberHint;

/** Which integers a number of bytes can hold: those that fit either signed or unsigned. */
public final class Widths {
    private Widths() {}

    public static boolean fits(long value, int width) {
        return width >= Long.BYTES || (value >= least(width) && value <= most(width));
    }

    /** The message for a value that does not fit. */
    public static String overflow(long value, int width) {
        return value + " does not fit in " + Byte.SIZE * width + " bits, " + least(width) + " to " + most(width)
                + RealNumberHint.hint(value);
    }

    private static long least(int width) {
        return -(1L << (Byte.SIZE * width - 1));
    }

    private static long most(int width) {
        return (1L << (Byte.SIZE * width)) - 1;
    }
}
