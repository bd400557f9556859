package org.gfxas.isa;

/** A number that holds for a whole instruction set; 0 where the set lacks the thing. */
public enum Property {
    VGPRS,
    /** A tuple may run on past the last VGPR that a field reaches, up to this many. */
    VGPR_REACH,
    AGPRS,
    SGPRS,
    TTMPS,
    /** The operand code of {@code ttmp0}. */
    FIRST_TTMP,
    /** How many SGPRs and literals one vector instruction can read. */
    CONSTANT_BUS,
    /** A tuple of VGPRs or AGPRs starts at an even register. */
    EVEN_TUPLES,
    /** 1/(2 pi) is an inline constant. */
    INVERSE_TWO_PI,
    LITERAL64,
    /** With {@code d16}, two components of image data share a register. */
    PACKED_D16,
    /** The last entry of a full list of image addresses may be a tuple that holds the rest. */
    PARTIAL_ADDRESS_LIST,
    /** The halves of a dual instruction may read one VGPR, though they may not read two of one bank. */
    DUAL_SHARES_VGPR,
    /** Two moves in a dual instruction may read any banks. */
    DUAL_MOV_BYPASS,
    /** Two vector loads of one kind into one register arrive in order. */
    LOADS_WRITE_IN_ORDER,
    /** While a vector load is in flight, other instructions may write the lanes of its result that it leaves out. */
    LOADS_KEEP_OTHER_LANES,
    /** Global memory has instructions of its own, so a flat one is used where the address may be in LDS. */
    FLAT_MAY_BE_LDS,
    /** A flat operation may count down before earlier ones, so that only a wait for 0 is sure to cover them. */
    FLAT_OVERTAKES,
    /** A load may overtake the store of another wave, even within one compute unit. */
    LOADS_OVERTAKE_STORES,
    /** The id of the hardware register that can hand the waits between the vector ALU and memory to the program. */
    SCHEDULING_REGISTER,
    WAVE32,
    WAVE64,
    /** The halves of a VGPR have names, as in {@code v0.l}. */
    HALF_REGISTERS
}
