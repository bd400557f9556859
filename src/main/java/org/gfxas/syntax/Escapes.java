package org.gfxas.syntax;

import java.util.Arrays;
import org.gfxas.diagnostic.SourceError;

/** Reads what stands between the quotes of a string. */
final class Escapes {
    private static final String LETTERS = "bfnrt\"\\";
    private static final String MEANINGS = "\b\f\n\r\t\"\\";
    private static final int OCTAL_DIGITS = 3;

    private Escapes() {}

    /** In a symbol's name, a backslash escapes only a quote or another backslash. */
    static byte[] unquoteName(byte[] text, int start, int end) {
        byte[] name = new byte[end - start];
        int size = 0;
        int at = start;
        while (at < end) {
            at += text[at] == '\\' && (text[at + 1] == '"' || text[at + 1] == '\\') ? 1 : 0;
            name[size++] = text[at++];
        }
        return size == name.length ? name : Arrays.copyOf(name, size);
    }

    static byte[] decode(byte[] text, int start, int end, int base) {
        byte[] bytes = new byte[end - start];
        int size = 0;
        int at = start;
        while (at < end) {
            if (text[at] != '\\') {
                bytes[size++] = text[at++];
            } else if (LETTERS.indexOf(text[at + 1]) >= 0) {
                bytes[size++] = (byte) MEANINGS.charAt(LETTERS.indexOf(text[at + 1]));
                at += 2;
            } else {
                at = number(text, at, base, bytes, size++);
            }
        }
        return Arrays.copyOf(bytes, size);
    }

    /** Stores the octal or hexadecimal escape at {@code start}, and returns where it ends. */
    private static int number(byte[] text, int start, int base, byte[] bytes, int index) {
        boolean hexadecimal = text[start + 1] == 'x' || text[start + 1] == 'X';
        int radix = hexadecimal ? 16 : 8;
        int first = start + (hexadecimal ? 2 : 1);
        int at = first;
        int value = 0;
        while (Character.digit(text[at], radix) >= 0 && (hexadecimal || at < first + OCTAL_DIGITS)) {
            value = value * radix + Character.digit(text[at++], radix);
        }
        if (at == first) {
            throw new SourceError(
                    base + start,
                    "unknown escape; a string may hold \\b \\f \\n \\r \\t \\\" \\\\, octal \\101 and \\x41");
        }
        if (!hexadecimal && value > 0xff) {
            throw new SourceError(base + start, "an octal escape goes up to \\377");
        }
        bytes[index] = (byte) value;
        return at;
    }
}
