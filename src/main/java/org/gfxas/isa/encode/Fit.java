package org.gfxas.isa.encode;

/** How an argument suits an operand. A later constant is a nearer miss. */
enum Fit {
    WRONG_KIND,
    WRONG_WIDTH,
    /** It is a VGPR above those that the field reaches. */
    TOO_HIGH,
    /** It has a source modifier that the operand lacks. */
    WRONG_MARK,
    NOT_YET_KNOWN,
    REAL_FOR_INTEGER,
    /** The number does not fit the operand's type or range. */
    TOO_LARGE,
    NEEDS_LITERAL,
    FITS
}
