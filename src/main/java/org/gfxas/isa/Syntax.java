package org.gfxas.isa;

/** How an operand is written. */
public enum Syntax {
    /** A register or a constant, of the kinds that the operand accepts. */
    VALUE,
    /** The word {@code vcc}, or {@code vcc_lo} in wave32, which no field holds. */
    VCC,
    /** The word {@code off}, which no field holds. */
    OFF,
    /** A list of VGPRs or tuples, with fixed widths. */
    LIST,
    /** A constant that always takes a word of its own. */
    LITERAL,
    NUMBER,
    /** A number that is printed in hexadecimal. */
    HEX,
    BRANCH,
    // The rest have a grammar of their own.
    WAITCNT,
    DEPCTR,
    DELAY,
    VERSION,
    HWREG,
    SENDMSG,
    GPR_IDX,
    ATTRIBUTE,
    PARAMETER,
    TARGET;

    public boolean hasOwnGrammar() {
        return ordinal() >= WAITCNT.ordinal();
    }
}
