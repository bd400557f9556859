package org.gfxas.document;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Spells a string in YAML, with quotes just where LLVM 14 puts them. */
public final class YamlQuoting {
    private static final List<String> RESERVED_WORDS =
            List.of("", "null", "Null", "NULL", "true", "True", "TRUE", "false", "False", "FALSE");
    private static final String NUMBER =
            "\\.(nan|NaN|NAN)|\\.(inf|Inf|INF)|0o[0-7]+|0x\\p{XDigit}+|(\\.\\d+|\\d+(\\.\\d*)?)([eE][-+]?\\d+)?";
    private static final String HARMLESS = "_-^., \t";
    private static final String ESCAPED = "\\\"\0\007\b\t\n\013\f\r\033";
    private static final String ESCAPE_LETTERS = "\\\"0abtnvfre";

    private YamlQuoting() {}

    public static String quoteIfNeeded(String text) {
        boolean plain = !RESERVED_WORDS.contains(text) && hasPlainEnds(text) && !looksLikeNumber(text);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > '~' || (c < ' ' && c != '\t')) {
                return doubleQuoted(text);
            }
            plain &= Character.isLetterOrDigit(c) || HARMLESS.indexOf(c) >= 0;
        }
        return plain ? text : "'" + text.replace("'", "''") + "'";
    }

    private static boolean hasPlainEnds(String text) {
        return "-, \t".indexOf(text.charAt(0)) < 0 && " \t".indexOf(text.charAt(text.length() - 1)) < 0;
    }

    private static boolean looksLikeNumber(String text) {
        char first = text.charAt(0);
        return (first == '.' || Character.isDigit(first)) && Pattern.matches(NUMBER, text);
    }

    static String doubleQuoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int escape = ESCAPED.indexOf(c);
            if (escape >= 0) {
                quoted.append('\\').append(ESCAPE_LETTERS.charAt(escape));
            } else if (c < ' ') {
                quoted.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
