package org.gfxas.syntax;

import java.util.HexFormat;
import org.gfxas.text.Utf8;

/** Scans integers, reals and references to numeric labels. A number ends where its digits do: {@code 2D} is two tokens. */
final class Numbers {
    /** No run of this many digits overflows, in any radix. */
    static final int SAFE_DIGITS = 15;

    /** By byte, its value as a digit; for any other, more than a radix. */
    private static final byte[] DIGITS = digits();

    private Numbers() {}

    /** Whether the dot at {@code at} starts a real such as {@code .5}, and not a name such as {@code .5x}. */
    static boolean startsFraction(byte[] text, int at) {
        int end = skipDigits(text, at + 1, 10);
        return end > at + 1 && (lower(text[end]) == 'e' || !Scanner.continuesName(text[end]));
    }

    /** Adds the number at {@code start} to the tokens and returns where it ends. */
    static int scan(byte[] text, int start, Tokens tokens) {
        if (text[start] == '0' && lower(text[start + 1]) == 'x') {
            int end = skipDigits(text, start + 2, 16);
            return text[end] == '.' || lower(text[end]) == 'p'
                    ? real(text, start, end, 16, tokens)
                    : integer(text, start, start + 2, end, 16, tokens);
        }
        if (text[start] == '0' && lower(text[start + 1]) == 'b' && digit(text[start + 2]) < 10) {
            return integer(text, start, start + 2, skipDigits(text, start + 2, 10), 2, tokens);
        }
        int end = skipDigits(text, start, 10);
        if (text[end] == '.' || lower(text[end]) == 'e') {
            return real(text, start, end, 10, tokens);
        }
        return integer(text, start, start, end, text[start] == '0' ? 8 : 10, tokens);
    }

    private static int integer(byte[] text, int start, int digits, int end, int radix, Tokens tokens) {
        if (digits == end) {
            return malformed(LexicalError.NUMBER, start, end, tokens);
        }
        long value = 0;
        for (int at = digits; at < end; at++) {
            int digit = digit(text[at]);
            if (digit >= radix) {
                return malformed(LexicalError.NUMBER, start, end, tokens);
            }
            if (at - digits >= SAFE_DIGITS
                    && Long.compareUnsigned(value, Long.divideUnsigned(-1L - digit, radix)) > 0) {
                return malformed(LexicalError.TOO_LARGE, start, end, tokens);
            }
            value = value * radix + digit;
        }
        if ((text[end] == 'b' || text[end] == 'f') && !Scanner.continuesName(text[end + 1])) {
            tokens.add(Token.LOCAL_LABEL, start, end + 1, value);
            return end + 1;
        }
        int after = skipSuffix(text, end);
        tokens.add(Token.INTEGER, start, after, value);
        return after;
    }

    /** C's {@code U}, {@code L} and {@code LL} mean nothing here, but preprocessed sources carry them. */
    private static int skipSuffix(byte[] text, int from) {
        int at = lower(text[from]) == 'u' ? from + 1 : from;
        for (int i = 0; i < 2 && lower(text[at]) == 'l'; i++) {
            at++;
        }
        return at;
    }

    private static int real(byte[] text, int start, int wholeEnd, int radix, Tokens tokens) {
        int end = text[wholeEnd] == '.' ? skipDigits(text, wholeEnd + 1, radix) : wholeEnd;
        if (lower(text[end]) == (radix == 16 ? 'p' : 'e')) {
            end = skipDigits(text, text[end + 1] == '+' || text[end + 1] == '-' ? end + 2 : end + 1, 10);
        }
        try {
            double value = Double.parseDouble(withExponent(Utf8.decode(text, start, end - start)));
            tokens.add(Token.REAL, start, end, Double.doubleToRawLongBits(value));
            return end;
        } catch (NumberFormatException e) {
            return malformed(LexicalError.NUMBER, start, end, tokens);
        }
    }

    /** A decimal exponent may lack its digits, as in {@code 2.e+}. */
    static String withExponent(String real) {
        boolean open = "eE+-".indexOf(real.charAt(real.length() - 1)) >= 0 && real.indexOf('x') < 0;
        return open ? real + "0" : real;
    }

    private static int malformed(LexicalError why, int start, int end, Tokens tokens) {
        tokens.add(Token.MALFORMED, start, end, why.ordinal());
        return end;
    }

    private static int skipDigits(byte[] text, int from, int radix) {
        int at = from;
        while (digit(text[at]) < radix) {
            at++;
        }
        return at;
    }

    static int digit(byte c) {
        return DIGITS[c & 0xff];
    }

    private static byte[] digits() {
        byte[] digits = new byte[256];
        for (int c = 0; c < digits.length; c++) {
            digits[c] = HexFormat.isHexDigit(c) ? (byte) HexFormat.fromHexDigit(c) : Byte.MAX_VALUE;
        }
        return digits;
    }

    private static int lower(byte c) {
        return c >= 'A' ? c | 0x20 : c;
    }
}
