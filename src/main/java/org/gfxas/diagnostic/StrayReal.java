package org.gfxas.diagnostic;

/**
 * Explains a number that is out of range because it is a real. As in LLVM, symbols and expressions hold only integers,
 * so after {@code .set SCALE, 0.5} the symbol is 4602678819172646912, the bits of the {@code double}.
 */
public final class StrayReal {
    /** Few integers that are meant as such lie between the bits of these two. */
    private static final double SMALLEST = 1e-45;

    private static final double LARGEST = 1e39;

    private StrayReal() {}

    /** Whether the value is likely to be the bits of a real. */
    public static boolean explains(long value) {
        double magnitude = Math.abs(Double.longBitsToDouble(value));
        return magnitude >= SMALLEST && magnitude <= LARGEST;
    }

    public static double real(long value) {
        return Double.longBitsToDouble(value);
    }

    /** What the value is and why, to follow "is". */
    public static String describe(long value) {
        return "the 64 bits of the real " + real(value) + ", which a symbol or an expression holds as a double";
    }
}
