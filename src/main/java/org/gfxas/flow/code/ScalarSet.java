package org.gfxas.flow.code;

import org.gfxas.isa.decode.Access;

/**
 * A set of the registers below {@link Access#SCALARS}.
 *
 * @param low a bit for each of the first 64
 */
public record ScalarSet(long low, long high) {
    public static final ScalarSet NONE = new ScalarSet(0, 0);
    public static final ScalarSet ALL = new ScalarSet(-1, -1);

    /** The registers from {@code first} up to, but not including, {@code end}. */
    public static ScalarSet range(int first, int end) {
        return new ScalarSet(between(first, end), between(first - Long.SIZE, end - Long.SIZE));
    }

    /** With the registers that an instruction may write; this very object if it holds them all. */
    public ScalarSet withWritesOf(DecodedCode code, int instruction) {
        long newLow = code.writesAnyScalar(instruction) ? -1 : low;
        long newHigh = code.writesAnyScalar(instruction) ? -1 : high;
        for (int at = code.firstAccess(instruction), last = code.firstAccess(instruction + 1); at < last; at++) {
            int access = code.access(at);
            if (Access.writesScalars(access)) {
                int first = Access.first(access);
                int end = first + Access.count(access);
                newLow |= between(first, end);
                newHigh |= between(first - Long.SIZE, end - Long.SIZE);
            }
        }
        return changedTo(newLow, newHigh);
    }

    public boolean isEmpty() {
        return (low | high) == 0;
    }

    public boolean contains(int register) {
        return register < Access.SCALARS && ((register < Long.SIZE ? low : high) >>> register & 1) != 0;
    }

    public boolean overlaps(ScalarSet other) {
        return (low & other.low | high & other.high) != 0;
    }

    /** This very object if it already holds the other. */
    public ScalarSet with(ScalarSet other) {
        return changedTo(low | other.low, high | other.high);
    }

    public ScalarSet without(ScalarSet other) {
        return changedTo(low & ~other.low, high & ~other.high);
    }

    public ScalarSet inCommonWith(ScalarSet other) {
        return changedTo(low & other.low, high & other.high);
    }

    private ScalarSet changedTo(long newLow, long newHigh) {
        return newLow == low && newHigh == high ? this : new ScalarSet(newLow, newHigh);
    }

    private static long between(int first, int end) {
        return below(end) & ~below(first);
    }

    private static long below(int bit) {
        return bit <= 0 ? 0 : bit >= Long.SIZE ? -1 : (1L << bit) - 1;
    }
}
