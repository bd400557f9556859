package org.gfxas.text;

import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Tells whether a C preprocessor would change a source. The texts are {@linkplain Encodings#normalize normalized}. */
public final class PreprocessorUse {
    /** The extension that asks for one. */
    public static final String EXTENSION = ".S";

    /** Those that can change the code. {@code #else} and its kin need an {@code #if}, and are comments without one. */
    private static final Set<String> DIRECTIVES = Set.of(
            "define",
            "undef",
            "include",
            "include_next",
            "import",
            "embed",
            "if",
            "ifdef",
            "ifndef",
            "error",
            "warning");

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

    public static boolean startsDirective(byte[] text, int from) {
        return DIRECTIVES.contains(directiveAt(text, from));
    }

    /** The word after a {@code #} or its digraph {@code %:}, if the text goes on with one of them. Else it is empty. */
    private static String directiveAt(byte[] text, int from) {
        int hash = afterBlanks(text, from);
        int length = text[hash] == '#' ? 1 : text[hash] == '%' && text[hash + 1] == ':' ? 2 : 0;
        if (length == 0) {
            return "";
        }
        int word = afterBlanks(text, hash + length);
        while (text[word] == '/' && text[word + 1] == '*' && endOfCommentInLine(text, word) > 0) {
            word = afterBlanks(text, endOfCommentInLine(text, word));
        }
        return Utf8.decode(text, word, endOfWord(text, word) - word);
    }

    /** The offset of the first backslash that joins two lines, or -1. Blanks may follow it. */
    public static int firstContinuation(byte[] text) {
        for (int at = 0; at < text.length; at++) {
            if (text[at] == '\\') {
                int end = afterBlanks(text, at + 1);
                if (text[end] == '\n' || text[end] == '\r') {
                    return at;
                }
            }
        }
        return -1;
    }

    /** Whether one would change the text even with no macro defined, or has something to say of it. */
    public static boolean isNeeded(byte[] text) {
        if (firstDirective(text) >= 0 || firstContinuation(text) >= 0) {
            return true;
        }
        for (int start = 0, end; start < text.length; start = end + 1) {
            end = endOfLine(text, start);
            if (isLineOrPragma(text, start)
                    || isPastedDirective(text, start, end)
                    || isReadOtherwise(text, start, end)) {
                return true;
            }
        }
        return false;
    }

    /** The assembler itself follows a {@code #line} that names a file. */
    private static boolean isLineOrPragma(byte[] text, int start) {
        String word = directiveAt(text, start);
        if (!word.equals("line") || LineMarker.at(text, start) != null) {
            return word.equals("pragma");
        }
        String line = Utf8.decode(text, start, endOfLine(text, start) - start);
        String operand = line.substring(line.indexOf(word) + word.length()).strip();
        return !operand.isEmpty() && Character.isDigit(operand.charAt(0));
    }

    private static boolean isPastedDirective(byte[] text, int start, int end) {
        int hash = afterBlanks(text, start);
        if (text[hash] != '#' || text[endOfWord(text, afterBlanks(text, hash + 1))] >= 0) {
            return false;
        }
        return startsDirective(Utf8.encode(Lookalikes.asSeen(Utf8.decode(text, start, end + 1 - start))), 0);
    }

    /** C has more blanks and line ends than the assembler, and its comments may open inside the assembler's. */
    private static boolean isReadOtherwise(byte[] text, int start, int end) {
        boolean mayBeInComment = false;
        for (int at = start; at < end; at++) {
            byte c = text[at];
            mayBeInComment |= c == ';' || c == '#';
            if (c == '\f' || c == '\013' || (c == '\r' && text[at + 1] != '\n' && text[at + 1] != '\r')) {
                return true;
            }
            if (mayBeInComment && c == '/' && text[at + 1] == '*') {
                int after = endOfCommentInLine(text, at);
                if (after < 0) {
                    return true;
                }
                at = after - 1;
            }
        }
        return false;
    }

    /** Whether the text has one of these words. */
    public static boolean mentions(byte[] text, Set<String> macros) {
        return mentions(text, macros, List.of());
    }

    /** Whether it has one of these words, or one that starts with one of these prefixes. */
    public static boolean mentions(byte[] text, Set<String> macros, List<String> prefixes) {
        BitSet initials = new BitSet();
        for (String macro : macros) {
            initials.set(macro.isEmpty() ? 0 : macro.charAt(0));
        }
        for (String prefix : prefixes) {
            initials.set(prefix.charAt(0));
        }
        for (int at = 0, end; at < text.length; at = end + 1) {
            end = endOfWord(text, at);
            if (end > at && initials.get(text[at]) && isAmong(Utf8.decode(text, at, end - at), macros, prefixes)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAmong(String word, Set<String> macros, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (word.startsWith(prefix) && word.endsWith("__")) {
                return true;
            }
        }
        return macros.contains(word);
    }

    /** The offset past the comment that opens here, or -1 if this line does not close it. */
    private static int endOfCommentInLine(byte[] text, int start) {
        for (int at = start + 2; text[at] != '\n'; at++) {
            if (text[at] == '*' && text[at + 1] == '/') {
                return at + 2;
            }
        }
        return -1;
    }

    private static int endOfLine(byte[] text, int from) {
        int at = from;
        while (text[at] != '\n') {
            at++;
        }
        return at;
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
