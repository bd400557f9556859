package org.gfxas.document;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Gives a YAML scalar its type as LLVM does, which is not YAML's way: quotes make no difference, and whatever C's
 * {@code strtod} reads whole is a real, the empty string included.
 */
public enum ScalarTyping {
    /** Only {@code true} and {@code false} are booleans. */
    LLVM_22,
    /** So are {@code yes}, {@code Off}, {@code n} and the like. */
    LLVM_19,
    /** The same, and a real is stored as nil. */
    LLVM_14;

    private static final List<String> TRUE_WORDS =
            List.of("true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON");
    private static final List<String> FALSE_WORDS =
            List.of("false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF");

    /** The type of a scalar with no tag. */
    public Scalar type(String text, int position) {
        Optional<Scalar> typed = integer(text, position);
        if (typed.isEmpty() && (this != LLVM_22 || text.equals("true") || text.equals("false"))) {
            typed = bool(text, position);
        }
        if (typed.isEmpty()) {
            typed = real(text, position);
            if (typed.isPresent() && this == LLVM_14) {
                return new Scalar(Scalar.Type.NIL, 0, text, position);
            }
        }
        return typed.isPresent() ? typed.get() : Scalar.string(text, position);
    }

    /** Reads any of YAML 1.1's words for a boolean. */
    public static Optional<Scalar> bool(String text, int position) {
        boolean value = TRUE_WORDS.contains(text);
        return value || FALSE_WORDS.contains(text)
                ? Optional.of(new Scalar(Scalar.Type.BOOLEAN, value ? 1 : 0, text, position))
                : Optional.empty();
    }

    /** Reads a 64-bit integer, in decimal or after {@code 0x}, {@code 0b}, {@code 0o} or {@code 0}. */
    public static Optional<Scalar> integer(String text, int position) {
        boolean negative = text.startsWith("-");
        int start = negative ? 1 : 0;
        int radix = 10;
        if (text.startsWith("0", start) && text.length() > start + 1) {
            int prefix = "xXbBo".indexOf(text.charAt(start + 1));
            radix = prefix < 0 || prefix == 4 ? 8 : prefix < 2 ? 16 : 2;
            start += prefix < 0 ? 1 : 2;
        }
        if (start == text.length() || skipDigits(text, start, radix) != text.length()) {
            return Optional.empty();
        }
        try {
            long value = negative
                    ? Long.parseLong("-" + text.substring(start), radix)
                    : Long.parseUnsignedLong(text.substring(start), radix);
            return Optional.of(new Scalar(negative ? Scalar.Type.SIGNED : Scalar.Type.UNSIGNED, value, text, position));
        } catch (NumberFormatException tooLarge) {
            return Optional.empty();
        }
    }

    static Optional<Scalar> real(String text, int position) {
        // Java's rules for blanks and for case reach beyond ASCII, and LLVM's do not.
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                return Optional.empty();
            }
        }
        String number = text.isEmpty() ? "0" : text.stripLeading();
        boolean negative = number.startsWith("-");
        String unsigned = negative || number.startsWith("+") ? number.substring(1) : number;
        double magnitude;
        if (unsigned.equalsIgnoreCase("inf") || unsigned.equalsIgnoreCase("infinity")) {
            magnitude = Double.POSITIVE_INFINITY;
        } else if (unsigned.equalsIgnoreCase("nan")) {
            magnitude = Double.NaN;
        } else if (isNumeral(unsigned, 0, 10, 'e')) {
            magnitude = Double.parseDouble(unsigned);
        } else if (unsigned.regionMatches(true, 0, "0x", 0, 2) && isNumeral(unsigned, 2, 16, 'p')) {
            magnitude =
                    Double.parseDouble(unsigned.toLowerCase(Locale.ROOT).contains("p") ? unsigned : unsigned + "p0");
        } else {
            return Optional.empty();
        }
        long bits = Double.doubleToLongBits(magnitude) | (negative ? Long.MIN_VALUE : 0);
        return Optional.of(new Scalar(Scalar.Type.REAL, bits, text, position));
    }

    /** Whether the text from the start on is digits, perhaps with a point among them and an exponent after them. */
    private static boolean isNumeral(String text, int start, int radix, char exponentLetter) {
        int point = skipDigits(text, start, radix);
        int end = text.startsWith(".", point) ? skipDigits(text, point + 1, radix) : point;
        if (point == start && end <= point + 1) {
            return false;
        }
        if (end < text.length() && Character.toLowerCase(text.charAt(end)) == exponentLetter) {
            int digits = text.startsWith("+", end + 1) || text.startsWith("-", end + 1) ? end + 2 : end + 1;
            return digits < text.length() && skipDigits(text, digits, 10) == text.length();
        }
        return end == text.length();
    }

    private static int skipDigits(String text, int start, int radix) {
        int at = start;
        while (at < text.length() && text.charAt(at) <= 'f' && Character.digit(text.charAt(at), radix) >= 0) {
            at++;
        }
        return at;
    }
}
