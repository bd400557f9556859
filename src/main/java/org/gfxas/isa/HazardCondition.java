package org.gfxas.isa;

/** Something that a row of hazards.tbl asks for beyond its classes and registers. */
public enum HazardCondition {
    /** Both instructions name exactly the same registers. */
    IDENTICAL,
    /** Their registers overlap, but are not the same. */
    DIFFERENT,
    /** Their registers need not overlap. */
    APART,
    OTHER_OPCODE,
    /** After this step, its second instruction counts as the first, and the distance starts again. */
    ANEW,
    /** The second instruction also reads the result of the one that began the step before. */
    BOTH,
    /** No scalar instruction writes {@code exec} after the second, in the same block. */
    UNRESTORED,
    /** A mark covers the aligned pair of each register. */
    PAIRS,
    /** The instruction that writes the register also reads it, by another operand. */
    OWN_SOURCE,
    /** The second instruction may read the last words of its operand later. Where that would suffice, the row is only strict. */
    LATE_WORDS,

    // For a rule of one instruction.

    /** The row has no first instruction. */
    ALONE,
    /** The register is the last VGPR that the kernel allocates. */
    LAST_VGPR,
    /** The result overlaps the base address. */
    OWN_BASE,
    /** It starts a kernel that has fewer than 16 user and system SGPRs. */
    FEW_SGPRS,
    /** It starts a kernel whose first vector instructions are not {@code v_nop} and a harmless access. */
    BARE_ENTRY,

    // Cures.

    /** A wait for 0 on a counter that the first instruction bumps. */
    COMPLETION,
    /** Another write of the register. */
    REWRITE,
    /** A wait for {@code va_vdst} to fall to the distance there is. It serves as a repair too. */
    COUNTED_WAIT,

    /** The line of the repair is repeated until the distance is there. */
    PADDED;

    public int bit() {
        return 1 << ordinal();
    }
}
