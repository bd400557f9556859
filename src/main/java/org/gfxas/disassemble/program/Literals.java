package org.gfxas.disassemble.program;

import org.gfxas.text.Printable;
import org.gfxas.text.Utf8;

/** How numbers, names and strings are written. */
public final class Literals {
    private static final String ESCAPED = "\"\\\n\t\r";
    private static final String ESCAPE_LETTERS = "\"\\ntr";
    private static final int LARGEST_DECIMAL_ADDEND = 4096;

    private Literals() {}

    public static String hex(long value) {
        return "0x" + Long.toHexString(value);
    }

    /** With all the digits of a value of this many bytes. */
    public static String hex(long value, int width) {
        String digits = Long.toHexString(value);
        return "0x" + "0".repeat(2 * width - digits.length()) + digits;
    }

    /** What follows a name to add the value to it: nothing for 0. */
    public static String addend(long value) {
        if (value == 0) {
            return "";
        }
        long magnitude = value < 0 ? -value : value;
        boolean small = magnitude > 0 && magnitude <= LARGEST_DECIMAL_ADDEND;
        return (value < 0 ? "-" : "+") + (small ? Long.toString(magnitude) : hex(magnitude));
    }

    /** A name of a symbol or section, which reads back as its {@link #visible} form. */
    public static String name(String name) {
        boolean bare = !name.isEmpty() && startsName(name);
        for (int i = 0; bare && i < name.length(); i++) {
            char c = name.charAt(i);
            bare = isLetter(c) || isDigit(c) || c == '.' || c == '$';
        }
        return bare ? name : '"' + escaped(visible(name)) + '"';
    }

    /** Whether the name stands in its quotes as it is. The kernel directives, like LLVM's, read no escapes in one. */
    public static boolean needsNoEscape(String name) {
        return escaped(name).equals(name);
    }

    /** In a name, a backslash is an escape only before a quote or another backslash. */
    private static String escaped(String name) {
        StringBuilder escaped = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            char next = i + 1 < name.length() ? name.charAt(i + 1) : '"';
            if (c == '"' || (c == '\\' && (next == '"' || next == '\\'))) {
                escaped.append('\\');
            }
            escaped.append(c);
        }
        return escaped.toString();
    }

    /**
     * The text with an escape for each character that a source must not hold. A name has no such escapes, so one that
     * needs any becomes another name. A byte that is not UTF-8 stays, unless it is a control byte of Latin-1.
     */
    public static String visible(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (Printable.needsEscape(Utf8.isKeptByte(c) ? Utf8.keptByte(c) : c)) {
                shown.append(Printable.whole(Character.toString(c)));
            } else {
                shown.appendCodePoint(c);
            }
        }
        return shown.toString();
    }

    public static String string(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (byte next : Utf8.encode(text)) {
            char c = (char) Byte.toUnsignedInt(next);
            if (ESCAPED.indexOf(c) >= 0) {
                quoted.append('\\').append(ESCAPE_LETTERS.charAt(ESCAPED.indexOf(c)));
            } else if (isText(c)) {
                quoted.append(c);
            } else {
                quoted.append('\\').append(c >> 6).append(c >> 3 & 7).append(c & 7);
            }
        }
        return quoted.append('"').toString();
    }

    /** Whether a string shows this byte as itself, or by a letter. */
    public static boolean isText(int c) {
        return (c >= ' ' && c <= '~') || ESCAPED.indexOf(c) >= 0;
    }

    private static boolean startsName(String name) {
        return isLetter(name.charAt(0)) || (name.charAt(0) == '.' && name.length() > 1 && isLetter(name.charAt(1)));
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
