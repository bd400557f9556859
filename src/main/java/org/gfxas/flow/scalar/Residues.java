package org.gfxas.flow.scalar;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a number's low bits: read as a number, they lie in a window, which may wrap around. "Odd" is the window
 * of 1 at 1 in one bit. It outlasts a loop, where a range does not.
 */
final class Residues {
    private static final int MOST_BITS = 16;

    static final Residues ANY = new Residues(0, 0, 1);
    static final Residues EVEN = new Residues(1, 0, 1);

    private final int bits;
    private final int start;
    private final int length;

    private Residues(int bits, int start, int length) {
        this.bits = bits;
        this.start = start;
        this.length = length;
    }

    static Residues of(int number) {
        return window(MOST_BITS, number, 1);
    }

    private static Residues window(int bits, int start, int length) {
        return bits <= 0 || length >= 1 << bits ? ANY : new Residues(bits, start & (1 << bits) - 1, length);
    }

    boolean isAny() {
        return bits == 0;
    }

    boolean isSameAs(Residues other) {
        return bits == other.bits && start == other.start && length == other.length;
    }

    boolean includes(Residues other) {
        return isAny() || (other.bits >= bits && offset(other.start) + other.length <= length);
    }

    /** Whether it tells all the bits of a mask. */
    boolean decides(int mask) {
        return length == 1 && mask >>> bits == 0;
    }

    Residues parity() {
        return lowest(1);
    }

    Residues union(Residues other) {
        if (includes(other) || other.includes(this)) {
            return includes(other) ? this : other;
        }
        int common = Math.min(other.bits, Integer.numberOfTrailingZeros(start ^ other.start));
        return length == 1 && other.length == 1 ? lowest(common) : ANY;
    }

    /** One of the two, or null if they have nothing in common. */
    @Nullable
    Residues intersection(Residues other) {
        Residues own = lowest(other.bits);
        Residues theirs = other.lowest(bits);
        if (own.offset(theirs.start) >= own.length && theirs.offset(own.start) >= theirs.length) {
            return null;
        }
        return other.includes(this) ? this : other;
    }

    Residues plus(int step) {
        return window(bits, start + step, length);
    }

    Residues shiftedRight(int by) {
        return window(bits - by, start >> by, (start + length - 1 >> by) - (start >> by) + 1);
    }

    /** Of a number that is less than a step below one of these. Of the bits above the step's own, it keeps one. */
    Residues upToBelow(int step) {
        Residues kept = lowest(Integer.SIZE - Integer.numberOfLeadingZeros(step));
        return step > 1 << MOST_BITS ? ANY : window(kept.bits, kept.start - step + 1, kept.length + step - 1);
    }

    /** The least member from a number on. */
    long roundedUp(long number) {
        int offset = offset((int) number);
        return offset < length ? number : number + (1 << bits) - offset;
    }

    long roundedDown(long number) {
        return number - Math.max(offset((int) number) - length + 1, 0);
    }

    private Residues lowest(int count) {
        return count >= bits ? this : window(count, start, length);
    }

    /** How far past the window's start a number lies. */
    private int offset(int number) {
        return number - start & (1 << bits) - 1;
    }
}
