package org.gfxas.check.flow;

/** What is known of one SGPR, as a {@code long}: a kind in the high half and a number in the low. */
final class ScalarValue {
    static final long UNKNOWN = 0;
    /** Written on no path, and no user SGPR. */
    static final long UNSET = 1L << 32;

    static final long CONSTANT = 2L << 32;
    /** The low half of the kernarg pointer plus the number. */
    static final long KERNARG = 4L << 32;
    /** The low half of the address of the code image plus the number. */
    static final long CODE = 6L << 32;

    /** Turns the kind of an address's low half into that of its high half, which has no number. */
    private static final long HIGH = 1L << 32;

    private ScalarValue() {}

    static long of(long kind, int number) {
        return kind | Integer.toUnsignedLong(number);
    }

    static long kind(long value) {
        return value >>> 32 << 32;
    }

    static int number(long value) {
        return (int) value;
    }

    static boolean isConstant(long value) {
        return kind(value) == CONSTANT;
    }

    static boolean isLowHalf(long value) {
        return kind(value) == KERNARG || kind(value) == CODE;
    }

    static boolean isHighHalf(long value) {
        return value == (KERNARG | HIGH) || value == (CODE | HIGH);
    }

    /** The high half that goes with a low half. */
    static long highHalf(long low) {
        return kind(low) | HIGH;
    }

    /** A constant or a low half, moved by a constant. */
    static long plus(long value, int addend) {
        return isConstant(value) || isLowHalf(value) ? of(kind(value), number(value) + addend) : UNKNOWN;
    }
}
