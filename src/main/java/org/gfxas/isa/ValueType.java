package org.gfxas.isa;

/** How an operand's bits are read, which decides how a constant is stored and which constants are inline. */
public enum ValueType {
    /** Half a register, in an operand that takes no constant. */
    B16(16, FloatFormat.SINGLE),
    /** Reads the inline floats as the 32-bit types do. */
    I16(16, FloatFormat.SINGLE),
    F16(16, FloatFormat.HALF),
    BF16(16, FloatFormat.BRAIN),
    V2F16(32, FloatFormat.HALF),
    /** Two halves, where an inline constant stands for both. */
    SPLAT_F16(32, FloatFormat.HALF),
    V2BF16(32, FloatFormat.BRAIN),
    /** An integer, a float or two 16-bit integers: they are all stored alike. */
    B32(32, FloatFormat.SINGLE),
    /** Takes no real. */
    I32(32, FloatFormat.SINGLE),
    /** Takes inline constants only. */
    B64(64, FloatFormat.DOUBLE),
    I64(64, FloatFormat.DOUBLE),
    /** A 32-bit literal gives the high half. */
    F64(64, FloatFormat.DOUBLE),
    /** One bit a lane: as wide as the wave. */
    MASK(32, FloatFormat.SINGLE);

    private final int bits;
    private final FloatFormat floats;

    ValueType(int bits, FloatFormat floats) {
        this.bits = bits;
        this.floats = floats;
    }

    public int bits() {
        return bits;
    }

    public FloatFormat floats() {
        return floats;
    }
}
