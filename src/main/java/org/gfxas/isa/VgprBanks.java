package org.gfxas.isa;

/** The operand of {@code s_set_vgpr_msb}: for each {@linkplain Use#slot slot}, two bits that choose a bank of VGPRs. */
public final class VgprBanks {
    public static final int SLOTS = 4;
    public static final int BITS = 2;

    /** The bits of all slots. */
    public static final int MASK = (1 << SLOTS * BITS) - 1;

    private VgprBanks() {}

    public static int of(int banks, int slot) {
        return banks >>> slot * BITS & (1 << BITS) - 1;
    }
}
