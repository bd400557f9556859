package org.gfxas.document;

/**
 * A single value.
 *
 * @param bits an integer, 0 or 1 for a boolean, or the bits of a {@code double}
 * @param text a string, or binary data as {@link org.gfxas.text.Utf8} decodes it; for the other types, the value as it was or would be written
 */
public record Scalar(Type type, long bits, String text, int position) implements Node {
    /** In the order in which LLVM sorts keys of different types. */
    public enum Type {
        SIGNED,
        UNSIGNED,
        NIL,
        BOOLEAN,
        REAL,
        STRING,
        BINARY
    }

    public static Scalar string(String text, int position) {
        return new Scalar(Type.STRING, 0, text, position);
    }

    public static Scalar integer(long value, int position) {
        return new Scalar(value < 0 ? Type.SIGNED : Type.UNSIGNED, value, Long.toString(value), position);
    }

    public static Scalar bool(boolean value, int position) {
        return new Scalar(Type.BOOLEAN, value ? 1 : 0, Boolean.toString(value), position);
    }

    public boolean isInteger() {
        return type == Type.SIGNED || type == Type.UNSIGNED;
    }

    public double real() {
        return Double.longBitsToDouble(bits);
    }
}
