package org.gfxas.text;

import java.util.HexFormat;

/**
 * Shows text from a file to a person. Whatever could start a line, command a terminal or reorder its neighbours becomes
 * a visible escape: a line feed shows as {@code \n}, the escape character as {@code \x1b}, and a byte that is not UTF-8
 * as {@code \xff}. A backslash stays as it is, so text that was made printable does not change a second time.
 */
public final class Printable {
    private static final int LONGEST_NAME = 200;
    private static final String ESCAPED = "\n\r\t";
    private static final String ESCAPE_LETTERS = "nrt";

    /** The characters with Unicode's property Bidi_Control. */
    private static final String BIDI_CONTROLS =
            "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069";

    private Printable() {}

    /** The text on one line, however long it is. */
    public static String whole(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (needsEscape(c)) {
                shown.append('\\').append(escape(c));
            } else {
                shown.appendCodePoint(c);
            }
        }
        return shown.toString();
    }

    /** A name for a message or a table: on one line, and cut if it is long. */
    public static String brief(String name) {
        int end = 0;
        for (int count = 0; count < LONGEST_NAME && end < name.length(); count++) {
            end += Character.charCount(name.codePointAt(end));
        }
        return end == name.length() ? whole(name) : whole(name.substring(0, end)) + "...";
    }

    /** {@link #brief}, in quotes. */
    public static String quote(String name) {
        return "'" + brief(name) + "'";
    }

    /** Whether the code point must not be shown as itself. Each that must not fits in one {@code char}. */
    public static boolean needsEscape(int codePoint) {
        if (codePoint >= ' ' && codePoint <= '~') {
            return false;
        }
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            default -> BIDI_CONTROLS.indexOf(codePoint) >= 0;
        };
    }

    private static String escape(int c) {
        if (ESCAPED.indexOf(c) >= 0) {
            return String.valueOf(ESCAPE_LETTERS.charAt(ESCAPED.indexOf(c)));
        }
        if (c <= Byte.MAX_VALUE || Utf8.isKeptByte(c)) {
            return "x" + HexFormat.of().toHexDigits((byte) c);
        }
        return "u" + HexFormat.of().toHexDigits((char) c);
    }
}
