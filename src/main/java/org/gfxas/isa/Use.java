package org.gfxas.isa;

/**
 * How an instruction uses the registers of one operand, as bits. A half is 16 bits of a single register, or half
 * of the registers of a tuple. A result that keeps the other half of its register reads that half.
 */
public final class Use {
    public static final int READ_LOW = 1;
    public static final int READ_HIGH = 1 << 1;
    public static final int WRITE_LOW = 1 << 2;
    public static final int WRITE_HIGH = 1 << 3;
    public static final int READ = READ_LOW | READ_HIGH;
    public static final int WRITE = WRITE_LOW | WRITE_HIGH;

    /** Only the first register is sure to be used: an image's address may be padded, and {@code m0} picks from a block. */
    public static final int LOOSE = 1 << 4;

    public static final int NO_SLOT = -1;

    /** How many bits a use has. */
    public static final int BITS = 8;

    private static final int SLOT = 5;

    private Use() {}

    /** The part of a mode, 0 to 3, that adds a bank or an index to the operand's VGPR; or {@link #NO_SLOT}. */
    public static int slot(int use) {
        return (use >>> SLOT) - 1;
    }

    public static int inSlot(int slot) {
        return slot + 1 << SLOT;
    }
}
