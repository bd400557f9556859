package org.gfxas.isa.decode;

import static org.gfxas.isa.SwizzleBits.ALL_LANES;
import static org.gfxas.isa.SwizzleBits.FFT;
import static org.gfxas.isa.SwizzleBits.LANE_BITS;
import static org.gfxas.isa.SwizzleBits.QUAD_PERM;
import static org.gfxas.isa.SwizzleBits.ROTATE;

import org.gfxas.isa.NameGroup;

/** Prints the offset of {@code ds_swizzle_b32} by the simplest mode that gives it. */
final class SwizzlePrinter {
    private SwizzlePrinter() {}

    /** Several values do the same and are printed alike; to be exact, all but one of them stay numbers. */
    static String print(int value, NameGroup modes, boolean exact) {
        if (exact && !isCanonical(value)) {
            return Integer.toString(value);
        }
        if (value >= ROTATE && modes.value("ROTATE") != NameGroup.ABSENT) {
            return value >= FFT
                    ? call("FFT," + (value & ALL_LANES))
                    : call("ROTATE," + (value >> 2 * LANE_BITS & 1) + "," + (value >> LANE_BITS & ALL_LANES));
        }
        if ((value & 0xff00) == QUAD_PERM) {
            return call("QUAD_PERM," + (value & 3) + "," + (value >> 2 & 3) + "," + (value >> 4 & 3) + ","
                    + (value >> 6 & 3));
        }
        return value >= QUAD_PERM
                ? Integer.toString(value)
                : call(masks(value & ALL_LANES, value >> LANE_BITS & ALL_LANES, value >> 2 * LANE_BITS));
    }

    private static boolean isCanonical(int value) {
        if (value >= ROTATE) {
            return (value & ~(value >= FFT ? FFT | ALL_LANES : ROTATE | (2 * ALL_LANES + 1) << LANE_BITS)) == 0;
        }
        int and = value & ALL_LANES;
        return value >= QUAD_PERM || ((and & value >> LANE_BITS) == 0 && (value >> 2 * LANE_BITS & ~and) == 0);
    }

    private static String masks(int and, int or, int xor) {
        int group = ALL_LANES + 1 - and;
        if (and == ALL_LANES && or == 0 && Integer.bitCount(xor) == 1) {
            return "SWAP," + xor;
        }
        if (and == ALL_LANES && or == 0 && xor > 0 && Integer.bitCount(xor + 1) == 1) {
            return "REVERSE," + (xor + 1);
        }
        if (group > 1 && Integer.bitCount(group) == 1 && or < group && xor == 0) {
            return "BROADCAST," + group + "," + or;
        }
        StringBuilder pattern = new StringBuilder();
        for (int bit = LANE_BITS - 1; bit >= 0; bit--) {
            int fromZero = (or ^ xor) >> bit & 1;
            int fromOne = ((and | or) ^ xor) >> bit & 1;
            pattern.append("0pi1".charAt(2 * fromZero + fromOne));
        }
        return "BITMASK_PERM,\"" + pattern + "\"";
    }

    private static String call(String arguments) {
        return "swizzle(" + arguments + ")";
    }
}
