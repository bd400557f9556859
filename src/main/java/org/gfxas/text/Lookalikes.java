package org.gfxas.text;

import java.util.HexFormat;

/**
 * The characters that come with text pasted from a web page, a chat or a word processor: those that are invisible, and
 * those that look like ASCII's blank, quotes, dash or other marks. Letters are not among them.
 */
public final class Lookalikes {
    /** Low quotes, accents and primes used as quotes, the ellipsis, the minus sign, and what a decoder leaves of any. */
    private static final String MARKS = "\u201a\u201e\u00b4\u02bc\u2032\u2033\u2026\u2212\ufffd";

    /** The quotes, the ellipsis, the dashes, the no-break space and the soft hyphen of Windows-1252. */
    private static final String BYTES = "\u0082\u0084\u0085\u0091\u0092\u0093\u0094\u0096\u0097\u00a0\u00ad\u00b4";

    private static final char FIRST_FULL_WIDTH = '\uff01';
    private static final char LAST_FULL_WIDTH = '\uff5e';

    private Lookalikes() {}

    public static boolean includes(int codePoint) {
        if (codePoint <= '~') {
            return false;
        }
        return switch (Character.getType(codePoint)) {
            case Character.DASH_PUNCTUATION, Character.INITIAL_QUOTE_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION ->
                true;
            case Character.SURROGATE -> Utf8.isKeptByte(codePoint) && BYTES.indexOf(Utf8.keptByte(codePoint)) >= 0;
            default ->
                isBlank(codePoint)
                        || MARKS.indexOf(codePoint) >= 0
                        || (codePoint >= FIRST_FULL_WIDTH && codePoint <= LAST_FULL_WIDTH);
        };
    }

    /** Whether it is one that shows as a blank, or not at all. */
    public static boolean isBlank(int codePoint) {
        int character = Utf8.isKeptByte(codePoint) ? Utf8.keptByte(codePoint) : codePoint;
        return character > '~' && (Character.isSpaceChar(character) || isInvisible(character));
    }

    private static boolean isInvisible(int codePoint) {
        return Character.getType(codePoint) == Character.FORMAT;
    }

    /** The index of the first in a text, or -1. */
    public static int indexIn(String text) {
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            if (includes(text.codePointAt(i))) {
                return i;
            }
        }
        return -1;
    }

    /** The text as its reader sees it: without the invisible characters, and with ASCII's blank for the other blanks. */
    public static String asSeen(String text) {
        StringBuilder seen = new StringBuilder();
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int character = text.codePointAt(i);
            if (!isInvisible(character)) {
                seen.appendCodePoint(isBlank(character) ? ' ' : character);
            }
        }
        return seen.toString();
    }

    /** How a message names any character that is not printable ASCII, since quoting it would show nothing. */
    public static String describe(int codePoint) {
        if (Utf8.isKeptByte(codePoint)) {
            return "the byte 0x" + HexFormat.of().withUpperCase().toHexDigits((byte) Utf8.keptByte(codePoint));
        }
        String name = Character.getName(codePoint);
        return String.format("the character U+%04X", codePoint) + (name == null ? "" : " (" + name + ")");
    }
}
