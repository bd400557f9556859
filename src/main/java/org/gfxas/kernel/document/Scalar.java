package org.gfxas.kernel.document;

import java.nio.charset.StandardCharsets;

/**
 * A single value.
 *
 * @param bits an integer, 0 or 1 for a boolean, or the bits of a {@code double}
 * @param text a string's bytes; for the other types, the value as it was or would be written
 */
public record Scalar(Type type, long bits, String text, int position) implements Node {
    private static final int LONGEST_QUOTE = 200;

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

    /** A string of bytes as a message shows it: read as UTF-8, on one line, and cut if it is long. */
    public static String printable(String bytes) {
        String text = new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < Math.min(text.length(), LONGEST_QUOTE); i++) {
            shown.append(Character.isISOControl(text.charAt(i)) ? '?' : text.charAt(i));
        }
        return shown.append(text.length() > LONGEST_QUOTE ? "..." : "").toString();
    }

    /** {@link #printable}, in quotes. */
    public static String quote(String bytes) {
        return "'" + printable(bytes) + "'";
    }

    public boolean isInteger() {
        return type == Type.SIGNED || type == Type.UNSIGNED;
    }

    public double real() {
        return Double.longBitsToDouble(bits);
    }
}
