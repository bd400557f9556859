package org.gfxas.isa;

/** A step of a {@link Formula}, on numbers of 64 bits. formulas.tbl may call each by its name in lower case. */
public enum Operator {
    CONSTANT(0),
    INPUT(0),
    ADD(2),
    SUBTRACT(2),
    MULTIPLY(2),
    AND(2),
    OR(2),
    XOR(2),
    SHIFT_LEFT(2),
    SHIFT_RIGHT(2),
    SHIFT_RIGHT_SIGNED(2),
    EQUAL(2),
    LESS(2),
    /** The second argument if the first is not 0, and else the third. */
    SELECT(3),
    BIT_COUNT(1),
    TRAILING_ZEROS(1),
    REVERSE(1),
    /** The first argument as it is in another lane of the wave, whose number is the second. */
    IN_LANE(2);

    private final int arguments;

    Operator(int arguments) {
        this.arguments = arguments;
    }

    public int arguments() {
        return arguments;
    }

    /** For one lane, or for arguments that all lanes share. Those past its own count are ignored. */
    public long apply(long x, long y, long z) {
        return switch (this) {
            case ADD -> x + y;
            case SUBTRACT -> x - y;
            case MULTIPLY -> x * y;
            case AND -> x & y;
            case OR -> x | y;
            case XOR -> x ^ y;
            case SHIFT_LEFT -> x << y;
            case SHIFT_RIGHT -> x >>> y;
            case SHIFT_RIGHT_SIGNED -> x >> y;
            case EQUAL -> x == y ? 1 : 0;
            case LESS -> x < y ? 1 : 0;
            case SELECT -> x != 0 ? y : z;
            case BIT_COUNT -> Long.bitCount(x);
            case TRAILING_ZEROS -> Long.numberOfTrailingZeros(x);
            case REVERSE -> Long.reverse(x);
            case CONSTANT, INPUT, IN_LANE -> x;
        };
    }
}
