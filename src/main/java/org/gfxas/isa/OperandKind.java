package org.gfxas.isa;

/** What can stand as a register or constant operand. An {@link Operand} accepts a set of these, held as bits. */
public enum OperandKind {
    VGPR("a VGPR"),
    /** {@code v128} and up, which a field cannot reach if it spends a bit on picking a half. */
    VGPR_HIGH("a VGPR"),
    HALF("half a VGPR such as v0.l"),
    HALF_HIGH("half a VGPR such as v0.l"),
    AGPR("an AGPR"),
    /** Also the registers that serve as SGPRs, such as {@code vcc} and {@code ttmp0}. */
    SGPR("an SGPR"),
    M0("m0"),
    EXEC("exec"),
    EXEC_HI("exec_hi"),
    NULL("null"),
    APERTURE("an aperture such as src_shared_base"),
    STATUS("a status bit such as scc"),
    LDS_DIRECT("lds_direct"),
    INLINE("an inline constant"),
    LITERAL("a literal"),
    OFF("off");

    /** Operand codes from this one up are VGPRs or AGPRs. */
    public static final int FIRST_VECTOR_CODE = 256;

    /** How many VGPRs lie below {@link #VGPR_HIGH}. */
    public static final int LOW_VGPRS = 128;

    public static final int VECTORS = VGPR.bit | VGPR_HIGH.bit | HALF.bit | HALF_HIGH.bit | AGPR.bit;
    public static final int HALVES = HALF.bit | HALF_HIGH.bit;
    public static final int CONSTANTS = INLINE.bit | LITERAL.bit;
    /** The registers that a vector instruction reads over the constant bus. */
    public static final int ON_CONSTANT_BUS = SGPR.bit | M0.bit | EXEC.bit | EXEC_HI.bit | APERTURE.bit | STATUS.bit;

    public static final int READ_ONLY = APERTURE.bit | STATUS.bit | LDS_DIRECT.bit | CONSTANTS;

    private final int bit = 1 << ordinal();
    private final String description;

    OperandKind(String description) {
        this.description = description;
    }

    public static OperandKind ofVgpr(boolean high, boolean half) {
        if (half) {
            return high ? HALF_HIGH : HALF;
        }
        return high ? VGPR_HIGH : VGPR;
    }

    public int bit() {
        return bit;
    }

    public boolean isIn(int kinds) {
        return (kinds & bit) != 0;
    }

    public String description() {
        return description;
    }
}
