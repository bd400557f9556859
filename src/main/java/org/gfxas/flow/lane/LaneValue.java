package org.gfxas.flow.lane;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a register, bit by bit, for each item of a work-group. A scalar register has the same value in all the
 * lanes of a wave.
 *
 * <p>A value that is not known still has a <em>number</em>, as in value numbering: a hash of how it was computed. Two waves that
 * load the same argument and add 4 get the same number, so they branch alike, and they store the same data.
 */
public final class LaneValue {
    static final long WORD = 0xffffffffL;

    public static final LaneValue ZERO = of(0);

    /** 0 where they are not known. */
    final LaneVector bits;

    final LaneVector unknown;

    /** The bits themselves where all are known. */
    final LaneVector numbers;

    /** For a mask of lanes that are off for a while, what {@code exec} will be once they are back. */
    final @Nullable LaneValue whole;

    LaneValue(LaneVector bits, LaneVector unknown, LaneVector numbers) {
        this(bits, unknown, numbers, null);
    }

    private LaneValue(LaneVector bits, LaneVector unknown, LaneVector numbers, @Nullable LaneValue whole) {
        this.whole = whole;
        this.bits = bits;
        this.unknown = unknown;
        this.numbers = numbers;
    }

    static LaneValue of(long constant) {
        return of(LaneVector.of(constant));
    }

    static LaneValue of(LaneVector bits) {
        return new LaneValue(bits, LaneVector.ZERO, bits);
    }

    /** A word of which no bit is known. */
    static LaneValue numbered(LaneVector numbers) {
        return new LaneValue(LaneVector.ZERO, LaneVector.of(WORD), numbers);
    }

    public long bits(int item) {
        return bits.at(item);
    }

    /** A mask of the bits that are not known. */
    public long unknown(int item) {
        return unknown.at(item);
    }

    /** Where two are equal, so are the values, but for a rare accident. */
    public long number(int item) {
        return numbers.at(item);
    }

    boolean isSameAt(int item, int other) {
        return bits(item) == bits(other) && unknown(item) == unknown(other);
    }

    LaneValue within(LaneValue newWhole) {
        return new LaneValue(bits, unknown, numbers, newWhole);
    }

    boolean isKnown() {
        return unknown.isZero();
    }

    /** Whether no bit of its low word is known. */
    boolean isBlank() {
        return unknown.shift == LaneVector.UNIFORM && (unknown(0) & WORD) == WORD;
    }

    /** Whether all its bits are known to be set, or all to be clear. */
    boolean isFlag() {
        return isKnown() && bits.shift == LaneVector.UNIFORM && (bits(0) == 0 || bits(0) == WORD);
    }

    /** The shift of a vector that can hold its bits. */
    int shift() {
        return Math.min(bits.shift, unknown.shift);
    }

    /** Numbers do not count. */
    @Override
    public boolean equals(Object other) {
        return other == this
                || other instanceof LaneValue value
                        && bits.equals(value.bits)
                        && unknown.equals(value.unknown)
                        && Objects.equals(whole, value.whole);
    }

    @Override
    public int hashCode() {
        return 31 * bits.hashCode() + unknown.hashCode();
    }
}
