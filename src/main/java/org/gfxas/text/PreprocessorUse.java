package org.gfxas.text;

import java.util.BitSet;
import java.util.Set;

/** Tells whether a C preprocessor would change a source. The texts are {@linkplain Encodings#normalize normalized}. */
public final class PreprocessorUse {
    /** The extension that asks for one. */
    public static final String EXTENSION = ".S";

    /** Any other word after a {@code #} starts a comment. */
    private static final Set<String> DIRECTIVES =
            Set.of("define", "undef", "include", "include_next", "if", "ifdef", "ifndef", "error", "warning");

    private PreprocessorUse() {}

    /** The offset of the first line with a directive, or -1. */
    public static int firstDirective(byte[] text) {
        for (int start = 0, at = 0; at < text.length; start = ++at) {
            boolean found = startsDirective(text, at);
            for (; text[at] != '\n'; at++) {
                // A comment before the # counts as a blank.
                found |= text[at] == '*' && text[at + 1] == '/' && startsDirective(text, at + 2);
            }
            if (found) {
                return start;
            }
        }
        return -1;
    }

    private static boolean startsDirective(byte[] text, int from) {
        int hash = afterBlanks(text, from);
        int word = text[hash] == '#' ? afterBlanks(text, hash + 1) : -1;
        return word >= 0 && DIRECTIVES.contains(Utf8.decode(text, word, endOfWord(text, word) - word));
    }

    public static boolean mentions(byte[] text, Set<String> macros) {
        BitSet initials = new BitSet();
        for (String macro : macros) {
            initials.set(macro.isEmpty() ? 0 : macro.charAt(0));
        }
        for (int at = 0, end; at < text.length; at = end + 1) {
            end = endOfWord(text, at);
            if (end > at && initials.get(text[at]) && macros.contains(Utf8.decode(text, at, end - at))) {
                return true;
            }
        }
        return false;
    }

    private static int afterBlanks(byte[] text, int from) {
        int at = from;
        while (text[at] == ' ' || text[at] == '\t') {
            at++;
        }
        return at;
    }

    private static int endOfWord(byte[] text, int from) {
        int at = from;
        while (text[at] == '_' || (text[at] > 0 && Character.isLetterOrDigit(text[at]))) {
            at++;
        }
        return at;
    }
}
