package org.gfxas.flow.lane;

import org.gfxas.isa.Operator;

/**
 * Tells which bits of a result are not known, when some bits of its arguments are not. So {@code k & 1} is known while only the
 * parity of {@code k} is, and {@code exec} is known again once the lanes that a test turned off are back.
 *
 * <p>Each argument is its bits, with 0 for those that are not known, and then a mask of these. The result's other bits are
 * those that the operator gives for the former.
 */
final class KnownBits {
    private KnownBits() {}

    static long unknownOf(Operator operator, long x, long xUnknown, long y, long yUnknown, long z, long zUnknown) {
        long either = xUnknown | yUnknown;
        return switch (operator) {
            // A bit is in doubt if the least and the greatest result differ in it.
            case ADD -> (x + y) ^ (x + xUnknown + y + yUnknown) | either;
            case SUBTRACT -> (x + xUnknown - y) ^ (x - y - yUnknown) | either;
            case MULTIPLY -> ofProduct(x | xUnknown, xUnknown, y | yUnknown, yUnknown);
            case AND -> either & (x | xUnknown) & (y | yUnknown);
            case OR -> either & ~(x | y);
            case XOR -> either;
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_SIGNED -> yUnknown == 0 ? operator.apply(xUnknown, y, 0) : -1;
            case EQUAL -> either == 0 || ((x ^ y) & ~either) != 0 ? 0 : 1;
            case LESS -> most(x, xUnknown) < least(y, yUnknown) || least(x, xUnknown) >= most(y, yUnknown) ? 0 : 1;
            case SELECT -> x != 0 ? yUnknown : xUnknown == 0 ? zUnknown : yUnknown | zUnknown | (y ^ z);
            case BIT_COUNT, TRAILING_ZEROS -> xUnknown == 0 ? 0 : 2 * Long.SIZE - 1;
            case REVERSE -> Long.reverse(xUnknown);
            case CONSTANT, INPUT, IN_LANE -> xUnknown;
        };
    }

    /** Takes the bits that may be set in each factor. The lowest bits of a product follow from those of its factors. */
    private static long ofProduct(long x, long xUnknown, long y, long yUnknown) {
        int knownLow = Math.min(
                Long.numberOfTrailingZeros(xUnknown) + Long.numberOfTrailingZeros(y),
                Long.numberOfTrailingZeros(yUnknown) + Long.numberOfTrailingZeros(x));
        int zerosHigh = Math.max(Long.numberOfLeadingZeros(x) + Long.numberOfLeadingZeros(y) - Long.SIZE, 0);
        return knownLow >= Long.SIZE ? 0 : -1L << knownLow & -1L >>> zerosHigh;
    }

    private static long least(long bits, long unknown) {
        return bits | unknown & Long.MIN_VALUE;
    }

    private static long most(long bits, long unknown) {
        return bits | unknown & Long.MAX_VALUE;
    }
}
