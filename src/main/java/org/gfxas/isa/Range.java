package org.gfxas.isa;

import org.gfxas.diagnostic.RealNumberHint;

/**
 * The values that a number may have.
 *
 * @param tolerated the highest value that llvm-mc takes, dropping bits; {@link #ANY} if it takes all, negative ones too
 */
public record Range(long low, long high, long tolerated) {
    public static final long ANY = Long.MAX_VALUE;

    public static Range of(long low, long high) {
        return new Range(low, high, high);
    }

    public boolean contains(long value) {
        return value >= low && value <= high;
    }

    public boolean tolerates(long value) {
        return tolerated == ANY || (value >= low && value <= tolerated);
    }

    /** Why a value does not belong, to follow the name of what has it. */
    public String refusal(long value) {
        return " is " + value + ", but must be " + describe() + RealNumberHint.hint(value);
    }

    private String describe() {
        return low == high ? Long.toString(low) : "from " + low + " to " + high;
    }
}
