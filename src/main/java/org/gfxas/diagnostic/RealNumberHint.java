package org.gfxas.diagnostic;

/**
 * Hints that a number may be out of range because it was a real. As in LLVM, symbols and expressions hold only integers,
 * so after {@code .set A, 0.5} the symbol is 4602678819172646912, the bits of the {@code double}. The value alone proves
 * nothing: {@code 1<<62} has the bits of 2.0, and {@code -A} those of -8.0. So the hint never says what to write.
 */
public final class RealNumberHint {
    /** Few integers that are meant as such lie between the bits of these two. */
    private static final double SMALLEST = 1e-45;

    private static final double LARGEST = 1e39;

    private RealNumberHint() {}

    /** What to add to a message that has given the value and its range; empty unless it looks like a real. */
    public static String hint(long value) {
        double real = Double.longBitsToDouble(value);
        return Math.abs(real) >= SMALLEST && Math.abs(real) <= LARGEST
                ? "; if a real was meant, write it in place: a symbol or an expression holds only its bits as a double,"
                        + " and these are the bits of " + real
                : "";
    }
}
