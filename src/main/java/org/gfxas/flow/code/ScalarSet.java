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
        return new ScalarSet(below(end) & ~below(first), below(end - Long.SIZE) & ~below(first - Long.SIZE));
    }

    /** The registers that an instruction may write. */
    public static ScalarSet writtenBy(DecodedCode code, int instruction) {
        ScalarSet written = code.writesAnyScalar(instruction) ? ALL : NONE;
        for (int i = 0; code.writesScalars(instruction) && i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (Access.writesScalars(access)) {
                written = written.with(range(Access.first(access), Access.first(access) + Access.count(access)));
            }
        }
        return written;
    }

    public boolean contains(int register) {
        return register < Access.SCALARS && ((register < Long.SIZE ? low : high) >>> register & 1) != 0;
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

    private static long below(int bit) {
        return bit <= 0 ? 0 : bit >= Long.SIZE ? -1 : (1L << bit) - 1;
    }
}
