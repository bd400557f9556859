package org.gfxas.assemble.directive;

import java.util.Locale;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** Reads the operand of {@code .float} or {@code .double}, which is a signed number and no expression. */
final class Reals {
    private Reals() {}

    /** The bits of the real at the cursor, for a width of 4 or 8 bytes. */
    static long read(Tokens tokens, int width) {
        long sign = 1L << Byte.SIZE * width - 1;
        boolean negative = tokens.accept('-');
        if (!negative) {
            tokens.accept('+');
        }
        String text = tokens.text().toLowerCase(Locale.ROOT);
        long bits = text.equals("nan") ? sign - 1 : magnitude(text.equals("inf") ? "infinity" : text, tokens, width);
        tokens.advance();
        return negative ? bits ^ sign : bits;
    }

    private static long magnitude(String text, Tokens tokens, int width) {
        if (tokens.kind() == Token.REAL) {
            return width == Float.BYTES ? Float.floatToRawIntBits(tokens.singleValue()) : tokens.value();
        }
        boolean infinite = text.equals("infinity");
        if (!infinite && !isDecimalInteger(text)) {
            throw tokens.unexpected("a real number such as 1.5");
        }
        String number = infinite ? "Infinity" : text;
        return width == Float.BYTES
                ? Float.floatToRawIntBits(Float.parseFloat(number))
                : Double.doubleToRawLongBits(Double.parseDouble(number));
    }

    private static boolean isDecimalInteger(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
