package org.gfxas.flow.code;

import org.gfxas.isa.Encoding;

/**
 * What an {@code s_setreg} does.
 *
 * @param register the id of the hardware register
 * @param mask the bits of that register that it names
 * @param isKnown whether the value is a literal
 * @param bits the literal, moved to the place of those bits
 */
public record HardwareWrite(int register, long mask, boolean isKnown, long bits) {
    /** The id of the register MODE. */
    public static final int MODE = 1;

    /** The id of the low half of {@code flat_scratch}, on gfx10. */
    public static final int FLAT_SCRATCH_LOW = 20;

    /** The id of the hardware register that an {@code s_setreg} or an {@code s_getreg} names. */
    public static int registerOf(DecodedCode code, int instruction) {
        return code.set().layout("hwreg").require("id").get(code.image().words(), code.word(instruction));
    }

    public static HardwareWrite of(DecodedCode code, int instruction) {
        Encoding layout = code.set().layout("hwreg");
        int[] operand = {(int) code.number(instruction, 0)};
        int offset = layout.read("offset", operand);
        int literal = code.literalWord(instruction);
        boolean known = literal < code.end(instruction);
        return new HardwareWrite(
                registerOf(code, instruction),
                (1L << layout.read("size", operand)) - 1 << offset,
                known,
                known ? (long) code.image().words()[literal] << offset : 0);
    }

    public boolean covers(int id, int bit) {
        return register == id && (mask >>> bit & 1) != 0;
    }

    public boolean sets(int bit) {
        return (bits >>> bit & 1) != 0;
    }
}
