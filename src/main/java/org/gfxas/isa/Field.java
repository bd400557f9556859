package org.gfxas.isa;

import org.jspecify.annotations.Nullable;

/**
 * Bits of an instruction that hold one value, as {@code (value >> shift) + bias}.
 *
 * @param low the first bit, counted through all the words; a run never crosses into the next word
 * @param rest where the bits above {@code width} go, if the field is in pieces
 */
public record Field(
        String name,
        int low,
        int width,
        int shift,
        int bias,
        @Nullable Field rest) {
    /** Stores as many of the value's bits as fit. */
    public void put(int[] words, int value) {
        int stored = (value >> shift) + bias;
        int mask = (1 << width) - 1 << low;
        words[low >> 5] = (words[low >> 5] & ~mask) | (stored << low & mask);
        if (rest != null) {
            rest.put(words, stored >> width);
        }
    }

    public int get(int[] words) {
        return get(words, 0);
    }

    /** Reads the field of an instruction that starts at a word. */
    public int get(int[] code, int start) {
        int stored = code[start + (low >> 5)] >>> low & (1 << width) - 1;
        return (rest == null ? stored : stored | rest.get(code, start) << width) - bias << shift;
    }

    /** The number that bits of this field stand for, which is negative only if the range has such values. */
    public long signed(int bits, Range range) {
        return range.low() < 0 && bits > range.high() ? bits - (1L << totalWidth()) : bits;
    }

    public int totalWidth() {
        return rest == null ? width : width + rest.totalWidth();
    }

    /** The values that fit, if the field has no shift. */
    public Range range() {
        return Range.of(-bias, (1L << totalWidth()) - 1 - bias);
    }
}
