package org.gfxas.document;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Takes the assembler's comments and tabs out of YAML, whose parser knows neither. What is a comment depends on where it
 * stands, so this follows just enough of YAML to tell three places apart:
 *
 * <pre>
 * a: 1 ; comment       between values, comments and tabs become blanks
 * b: "text ; text"     in quotes, nothing changes
 * c: |
 *   text # text ; cut  in a block scalar, blanks would be text, so what LLVM drops is dropped
 * </pre>
 */
final class YamlComments {
    private static final int UNKNOWN = -1;
    private static final String FLOW_MARKS = ",[]{}";

    /** The characters that must go altogether. */
    final BitSet dropped = new BitSet();

    /** Where a comment began inside the text of a block scalar. */
    final List<Integer> cuts = new ArrayList<>();

    private final char[] text;
    private int lineStart;
    private boolean lineIsEmpty = true;
    private int flowDepth;

    /** In brackets, whether an item has come since the last comma or opening bracket. */
    private boolean hasItem;

    /** Inside a scalar with no quotes, most of YAML's marks are letters like any other. */
    private boolean inPlainScalar;

    /** The column of what may turn out to be this line's key. */
    private int keyColumn = UNKNOWN;

    /** The column of the last key or dash. Its value goes on over the lines that are indented further. */
    private int ownerColumn;

    private boolean blockScalarFollows;
    private int blockIndent;
    private boolean mayCloseComment = true;

    private YamlComments(char[] text) {
        this.text = text;
    }

    static YamlComments removeFrom(char[] text) {
        YamlComments comments = new YamlComments(text);
        int at = 0;
        while (at < text.length) {
            at = comments.step(at);
        }
        return comments;
    }

    private int step(int at) {
        if (text[at] == '\n') {
            lineStart = blockScalarFollows ? endOfBlockScalar(at + 1) : at + 1;
            blockScalarFollows = false;
            lineIsEmpty = true;
            return lineStart;
        }
        if (isBlank(at)) {
            return text[at] == '\t' ? blank(at, at + 1) : endOfSpaces(at + 1);
        }
        int commentEnd = endOfComment(at);
        if (commentEnd > at) {
            return blank(at, commentEnd);
        }
        if (lineIsEmpty) {
            lineIsEmpty = false;
            keyColumn = UNKNOWN;
            inPlainScalar &= flowDepth > 0 || at - lineStart > ownerColumn;
        }
        return flowDepth > 0 ? inBrackets(at) : outsideBrackets(at);
    }

    private int outsideBrackets(int at) {
        char c = text[at];
        if (c == ':' && isBlank(at + 1)) {
            ownerColumn = keyColumn == UNKNOWN ? at - lineStart : keyColumn;
            inPlainScalar = false;
            return at + 1;
        }
        if (inPlainScalar) {
            return scalar(at);
        }
        if ((c == '-' || c == '?') && isBlank(at + 1)) {
            ownerColumn = at - lineStart;
            return at + 1;
        }
        if (at == lineStart && c == '-' && charAt(at + 1) == '-' && charAt(at + 2) == '-' && isBlank(at + 3)) {
            return at + "---".length();
        }
        keyColumn = keyColumn == UNKNOWN ? at - lineStart : keyColumn;
        return switch (c) {
            case '[', '{' -> inBrackets(at);
            case '|', '>' -> blockScalarHeader(at + 1);
            default -> scalar(at);
        };
    }

    private int inBrackets(int at) {
        char c = text[at];
        if (FLOW_MARKS.indexOf(c) < 0 && !(c == ':' && (!inPlainScalar || isBlank(at + 1)))) {
            hasItem = true;
            return scalar(at);
        }
        // LLVM passes over a comma with no item before it, such as an empty macro argument leaves.
        if (c == ',' && !hasItem) {
            text[at] = ' ';
        }
        flowDepth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
        hasItem = c == ']' || c == '}' || c == ':';
        inPlainScalar = false;
        return at + 1;
    }

    private int endOfSpaces(int start) {
        int at = start;
        while (at < text.length && text[at] == ' ') {
            at++;
        }
        return at;
    }

    /** Small letters, digits and {@code _} mean nothing once a plain scalar has begun. */
    private int endOfWord(int start) {
        int at = start;
        while (at < text.length && isInWord(text[at])) {
            at++;
        }
        return at;
    }

    private static boolean isInWord(char c) {
        return c >= 'a' ? c <= 'z' : c == '_' || (c >= '0' && c <= '9');
    }

    /** Passes over a piece of a plain scalar, a whole quoted one, or the tag or anchor before either. */
    private int scalar(int at) {
        char c = text[at];
        if (c == '\'' || c == '"') {
            return inPlainScalar ? quoteInPlainScalar(at) : endOfQuotes(at, false);
        }
        int end = at + 1;
        inPlainScalar |= c != '!' && c != '&';
        while (!inPlainScalar && !isBlank(end) && FLOW_MARKS.indexOf(text[end]) < 0 && endOfComment(end) == end) {
            end++;
        }
        return inPlainScalar ? endOfWord(end) : end;
    }

    /** A pair of quotes on one line still shields comment marks from the assembler. Any other is an apostrophe. */
    private int quoteInPlainScalar(int at) {
        int end = follows(at, " \n[{,:") ? endOfQuotes(at, true) : at + 1;
        return charAt(end - 1) == '\n' ? at + 1 : end;
    }

    /** The index past the closing quote or, if there is none, past the end of the line or the text. */
    private int endOfQuotes(int start, boolean onOneLine) {
        char quote = text[start];
        int at = start + 1;
        while (at < text.length && !(onOneLine && text[at] == '\n')) {
            boolean escape = quote == '"'
                    ? text[at] == '\\' && charAt(at + 1) != '\n'
                    : text[at] == quote && charAt(at + 1) == quote;
            if (!escape && text[at] == quote) {
                break;
            }
            at += escape ? 2 : 1;
        }
        return at + 1;
    }

    private int blockScalarHeader(int start) {
        blockScalarFollows = true;
        blockIndent = UNKNOWN;
        int at = start;
        for (; "+-123456789".indexOf(charAt(at)) >= 0; at++) {
            blockIndent = Character.isDigit(text[at]) ? ownerColumn + text[at] - '0' : blockIndent;
        }
        return at;
    }

    /** Drops the comments of a block scalar's lines, and returns the start of the first line after them. */
    private int endOfBlockScalar(int start) {
        int line = start;
        while (line < text.length) {
            int first = skipIndentation(line);
            int indent = first - line;
            int end = endOfLine(first);
            int word = first;
            while (word < end && isBlank(word)) {
                word++;
            }
            if (word < end && (text[word] == '#' || startsAssemblerComment(word))) {
                drop(word, end, indent > ownerColumn && indent >= blockIndent);
            } else if (word < end && indent <= ownerColumn) {
                return line;
            } else if (word < end) {
                blockIndent = blockIndent == UNKNOWN ? indent : blockIndent;
                drop(commentInLine(word, end), end, true);
            }
            line = end + 1;
        }
        return line;
    }

    /** In a block scalar's indentation a tab is one space, as elsewhere. Past it, a tab is text. */
    private int skipIndentation(int line) {
        int width = blockIndent != UNKNOWN ? blockIndent : text[line] == '\t' ? text.length : ownerColumn + 1;
        int at = line;
        while (charAt(at) == ' ' || (charAt(at) == '\t' && at - line < width)) {
            text[at++] = ' ';
        }
        return at;
    }

    /** Where LLVM's lexer finds a comment in a line of a block scalar. It keeps strings and C's comments whole. */
    private int commentInLine(int start, int end) {
        int at = start;
        while (at < end && !startsAssemblerComment(at)) {
            if (text[at] == '/' && charAt(at + 1) == '*') {
                at = endOfBlockComment(at, end);
            } else {
                at = text[at] == '"' ? endOfQuotes(at, true) : at + 1;
            }
        }
        return Math.min(at, end);
    }

    private void drop(int start, int end, boolean wasText) {
        dropped.set(start, end);
        if (wasText && start < end) {
            cuts.add(start);
        }
    }

    /** The index past the comment that starts here, or this index if none does. */
    private int endOfComment(int at) {
        if (startsAssemblerComment(at) || (text[at] == '#' && follows(at, " \n"))) {
            return endOfLine(at);
        }
        if (text[at] != '/' || charAt(at + 1) != '*' || !mayCloseComment || !follows(at, " \n" + FLOW_MARKS)) {
            return at;
        }
        int end = endOfBlockComment(at, text.length);
        mayCloseComment = end <= text.length;
        return mayCloseComment ? end : at;
    }

    /** An index past the limit if the comment is not closed before it. */
    private int endOfBlockComment(int start, int limit) {
        int at = start + 2;
        while (at < limit && !(text[at] == '*' && charAt(at + 1) == '/')) {
            at++;
        }
        return at + 2;
    }

    private boolean startsAssemblerComment(int at) {
        return text[at] == ';' || (text[at] == '/' && charAt(at + 1) == '/');
    }

    private int blank(int start, int end) {
        for (int at = start; at < end; at++) {
            if (text[at] == '\n') {
                lineStart = at + 1;
                lineIsEmpty = true;
            } else {
                text[at] = ' ';
            }
        }
        return end;
    }

    private int endOfLine(int start) {
        int at = start;
        while (charAt(at) != '\n') {
            at++;
        }
        return at;
    }

    private boolean isBlank(int at) {
        return charAt(at) <= ' ';
    }

    private boolean follows(int at, String characters) {
        return at == 0 || characters.indexOf(text[at - 1]) >= 0;
    }

    private char charAt(int at) {
        return at < text.length ? text[at] : '\n';
    }
}
