package org.gfxas.isa;

/** The floating-point formats, and the constants that each has inline: those that need no literal word. */
public enum FloatFormat {
    HALF(5, 10, 0x3118),
    BRAIN(8, 7, 0x3e22),
    SINGLE(8, 23, 0x3e22f983),
    DOUBLE(11, 52, 0x3fc45f306dc9c882L);

    /** What {@link #round} gives for a value that is too large or too small. */
    public static final long OUT_OF_RANGE = -1;

    private static final int DOUBLE_FRACTION = 52;

    private final int exponentBits;
    private final int fractionBits;
    private final long inverseTwoPi;

    FloatFormat(int exponentBits, int fractionBits, long inverseTwoPi) {
        this.exponentBits = exponentBits;
        this.fractionBits = fractionBits;
        this.inverseTwoPi = inverseTwoPi;
    }

    public int bits() {
        return 1 + exponentBits + fractionBits;
    }

    /** The bits of the inline float at this index: 0.5, -0.5, 1, -1, 2, -2, 4, -4, then 1/(2 pi). */
    public long inline(int index) {
        long exponent = bias() - 1L + index / 2;
        return index == InlineConstants.FLOATS - 1
                ? inverseTwoPi
                : (index % 2L << exponentBits | exponent) << fractionBits;
    }

    /** The bits of the nearest value, ties to even. One that overflows, or underflows inexactly, is out of range. */
    public long round(double value) {
        long raw = Double.doubleToRawLongBits(value);
        if (this == DOUBLE) {
            return raw;
        }
        long sign = raw >>> 63 << bits() - 1;
        long infinity = (1L << exponentBits) - 1 << fractionBits;
        if (value == 0 || Double.isInfinite(value)) {
            return value == 0 ? sign : sign | infinity;
        }
        int exponent = Math.max(Math.getExponent(value), 1 - bias());
        if (exponent - Math.getExponent(value) > DOUBLE_FRACTION) {
            return OUT_OF_RANGE;
        }
        double units = Math.scalb(Math.abs(value), fractionBits - exponent);
        long rounded = (long) Math.rint(units);
        long magnitude = ((long) (exponent + bias() - 1) << fractionBits) + rounded;
        boolean underflows = magnitude >> fractionBits == 0 && (double) rounded != units;
        return underflows || magnitude >= infinity ? OUT_OF_RANGE : sign | magnitude;
    }

    private int bias() {
        return (1 << exponentBits - 1) - 1;
    }
}
