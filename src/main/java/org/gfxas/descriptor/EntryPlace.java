package org.gfxas.descriptor;

import org.gfxas.isa.RegisterFile;
import org.jspecify.annotations.Nullable;

/**
 * Where a value lies when a wave starts or, if it is not enabled, where it would lie if it were.
 *
 * @param file null for {@code flat_scratch}, which belongs to none
 * @param firstBit counted from the lowest bit of the first register
 */
public record EntryPlace(
        EntryValue value, boolean enabled, @Nullable RegisterFile file, int first, int firstBit, int bitCount) {
    /** The number of registers that it touches. */
    public int count() {
        return (firstBit + bitCount - 1) / Integer.SIZE + 1;
    }

    public boolean fillsItsRegisters() {
        return bitCount == count() * Integer.SIZE;
    }

    /** Some of its bytes, such as one of the preloaded arguments. */
    public EntryPlace slice(int offset, int size) {
        int bit = firstBit + Byte.SIZE * offset;
        return new EntryPlace(value, enabled, file, first + bit / Integer.SIZE, bit % Integer.SIZE, Byte.SIZE * size);
    }

    /** The registers as an operand spells them. */
    public String operand() {
        if (file == null) {
            return "flat_scratch";
        }
        return file.prefix() + (count() == 1 ? first : "[" + first + ":" + (first + count() - 1) + "]");
    }
}
