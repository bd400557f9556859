package org.gfxas.descriptor;

import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterRange;
import org.jspecify.annotations.Nullable;

/**
 * Where a value lies when a wave starts or, if it is not enabled, where it would lie if it were.
 *
 * @param file null for {@code flat_scratch}, which belongs to none
 * @param firstBit counted from the lowest bit of the first register
 */
public record EntryLocation(
        EntryValue value, boolean enabled, @Nullable RegisterFile file, int first, int firstBit, int bitCount) {
    /** The number of registers that it touches. */
    public int count() {
        return (firstBit + bitCount - 1) / Integer.SIZE + 1;
    }

    public boolean fillsItsRegisters() {
        return bitCount == count() * Integer.SIZE;
    }

    /** Some of its bytes, such as one of the preloaded arguments. */
    public EntryLocation slice(int offset, int size) {
        int bit = firstBit + Byte.SIZE * offset;
        return new EntryLocation(
                value, enabled, file, first + bit / Integer.SIZE, bit % Integer.SIZE, Byte.SIZE * size);
    }

    /** Such as {@code bits 19:10 of v0}. */
    public String describe() {
        return (fillsItsRegisters() ? "" : bits() + " of ") + operand();
    }

    public String bits() {
        return "bits " + (firstBit + bitCount - 1) + ":" + firstBit;
    }

    /** The registers as an operand spells them. */
    public String operand() {
        return registers().spell();
    }

    public RegisterRange registers() {
        return new RegisterRange(file, first, count(), file == null ? "flat_scratch" : "");
    }
}
