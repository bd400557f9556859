package org.gfxas.isa;

/** The operand codes that stand for constants. */
public final class InlineConstants {
    public static final int ZERO = 128;
    public static final int LARGEST_INTEGER = 64;
    public static final int SMALLEST_INTEGER = -16;
    public static final int FIRST_FLOAT = 240;
    public static final int FLOATS = 9;
    /** The value is in the two words after the instruction. */
    public static final int LITERAL64 = 254;
    /** The value is in the word after the instruction. */
    public static final int LITERAL = 255;

    private InlineConstants() {}

    /** The code of the inline constant with these bits, or {@link #LITERAL}. */
    public static int code(long bits, ValueType type, boolean inverseTwoPi) {
        if (type == ValueType.SPLAT_F16) {
            int code = code(bits, ValueType.V2F16, false);
            boolean twice = (short) bits == (short) (bits >> Short.SIZE);
            return twice ? code(bits, ValueType.F16, inverseTwoPi) : isInteger(code) ? code : LITERAL;
        }
        FloatFormat format = type.floats();
        int width = Math.max(type.bits(), format.bits());
        long signed = bits << 64 - width >> 64 - width;
        if (signed >= SMALLEST_INTEGER && signed <= LARGEST_INTEGER) {
            return (int) (signed >= 0 ? ZERO + signed : ZERO + LARGEST_INTEGER - signed);
        }
        long unsigned = bits << 64 - width >>> 64 - width;
        for (int index = 0; index < (inverseTwoPi ? FLOATS : FLOATS - 1); index++) {
            if (format.inline(index) == unsigned) {
                return FIRST_FLOAT + index;
            }
        }
        return LITERAL;
    }

    public static boolean isInteger(int code) {
        return code >= ZERO && code <= ZERO + LARGEST_INTEGER - SMALLEST_INTEGER;
    }

    public static boolean isFloat(int code) {
        return code >= FIRST_FLOAT && code < FIRST_FLOAT + FLOATS;
    }

    public static int integer(int code) {
        return code <= ZERO + LARGEST_INTEGER ? code - ZERO : ZERO + LARGEST_INTEGER - code;
    }
}
