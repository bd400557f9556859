package org.gfxas.document;

/**
 * A single value.
 *
 * @param bits an integer, 0 or 1 for a boolean, or the bits of a {@code double}
 * @param text a string, or binary data as {@link org.gfxas.text.Utf8} decodes it; for the other types, the value as it was or would be written
 */
public record Scalar(ScalarType type, long bits, String text, int position) implements Node {
    /** In the order in which LLVM sorts keys of different types. */
    public enum ScalarType {
        SIGNED,
        UNSIGNED,
        NIL,
        BOOLEAN,
        REAL,
        STRING,
        BINARY
    }

    public static Scalar string(String text, int position) {
        return new Scalar(ScalarType.STRING, 0, text, position);
    }

    public static Scalar integer(long value, int position) {
        return new Scalar(value < 0 ? ScalarType.SIGNED : ScalarType.UNSIGNED, value, Long.toString(value), position);
    }

    public static Scalar bool(boolean value, int position) {
        return new Scalar(ScalarType.BOOLEAN, value ? 1 : 0, Boolean.toString(value), position);
    }

    public boolean isInteger() {
        return type == ScalarType.SIGNED || type == ScalarType.UNSIGNED;
    }

    public double real() {
        return Double.longBitsToDouble(bits);
    }
}
