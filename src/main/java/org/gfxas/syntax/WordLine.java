package org.gfxas.syntax;

import org.gfxas.text.Utf8;

/**
 * Reads a line such as {@code .long 0xd2a00030, 0x00026330 // a comment} without making tokens. Some libraries ship their kernels as
 * little else. It takes only numbers that are sure to fit a word, and leaves every other line to the {@link Scanner}.
 */
public final class WordLine {
    public static final String DIRECTIVE = ".long";

    private static final byte[] LETTERS = Utf8.encode(DIRECTIVE);
    private static final int MOST_WORDS = 8;
    private static final int MOST_HEXADECIMAL_DIGITS = 8;
    private static final int MOST_DECIMAL_DIGITS = 9;
    private static final int NO = -1;

    private final int[] words = new int[MOST_WORDS];
    private int count;
    private int position;

    /**
     * Returns the offset of the next statement if the one at {@code offset} is such a line, and else -1.
     *
     * @param text ends its last line with a newline
     * @param base the position of {@code text[0]}
     */
    public int read(byte[] text, int offset, int base) {
        int at = skipBlanks(text, offset);
        position = base + at;
        for (byte letter : LETTERS) {
            if (text[at++] != letter) {
                return NO;
            }
        }
        if (text[at] != ' ' && text[at] != '\t') {
            return NO;
        }
        count = 0;
        do {
            at = count < MOST_WORDS ? number(text, skipBlanks(text, at + 1)) : NO;
            if (at == NO) {
                return NO;
            }
            at = skipBlanks(text, at);
        } while (text[at] == ',');
        return Scanner.endsStatement(text, at) ? Scanner.endOfLine(text, at) + 1 : NO;
    }

    /** That of the directive. */
    public int position() {
        return position;
    }

    /** The first {@link #count} are the line's. */
    public int[] words() {
        return words;
    }

    public int count() {
        return count;
    }

    private int number(byte[] text, int start) {
        boolean isHexadecimal = text[start] == '0' && text[start + 1] == 'x';
        int radix = isHexadecimal ? 16 : 10;
        int first = isHexadecimal ? start + 2 : start;
        int at = first;
        int value = 0;
        for (int digit = Numbers.digit(text[at]); digit < radix; digit = Numbers.digit(text[++at])) {
            value = value * radix + digit;
        }
        words[count++] = value;
        // A leading zero makes a number octal.
        int most = isHexadecimal ? MOST_HEXADECIMAL_DIGITS : text[start] == '0' ? 1 : MOST_DECIMAL_DIGITS;
        return at > first && at - first <= most ? at : NO;
    }

    private static int skipBlanks(byte[] text, int from) {
        int at = from;
        while (text[at] == ' ' || text[at] == '\t' || text[at] == '\r') {
            at++;
        }
        return at;
    }
}
