package org.gfxas.syntax;

import org.gfxas.text.Lookalikes;
import org.gfxas.text.Utf8;

/** Splits a text into statements and tokens, dropping comments. A statement ends with its line. */
public final class Scanner {
    private static final byte OTHER = 0;
    private static final byte BLANK = 1;
    private static final byte PUNCTUATION = 2;
    private static final byte OPERATOR = 3;
    private static final byte SPECIAL = 4;
    // The classes from here on continue a name.
    private static final byte IN_NAME = 5;
    private static final byte DIGIT = 6;
    private static final byte DOT = 7;
    private static final byte LETTER = 8;
    private static final byte[] CLASSES = classes();

    private final Names names;
    private final Tokens tokens;

    /** During {@link #rescan}, the comment that ended the statement before, up to the start of the next line. */
    private int knownCommentStart;

    private int knownCommentEnd;

    public Scanner(Names names, Tokens tokens) {
        this.names = names;
        this.tokens = tokens;
    }

    /**
     * Scans the statement at {@code offset} into the tokens, and returns the offset of the next one.
     *
     * @param text holds a newline at {@code limit - 1}, which spares every loop a test for the end
     * @param base the position of {@code text[0]}
     */
    public int scan(byte[] text, int offset, int limit, int base) {
        tokens.clear(text, base);
        int at = scanCommonTokens(text, offset);
        while (!endsStatement(text, at) && !(text[at] == '#' && tokens.isEmpty())) {
            at = scanCommonTokens(text, scanAnyToken(text, at, limit));
        }
        tokens.add(Token.END, at, at, 0);
        return at < knownCommentEnd && at >= knownCommentStart ? knownCommentEnd : endOfLine(text, at) + 1;
    }

    /**
     * Scans punctuation, names, and short decimals and hexadecimals, up to the first token of another kind. This is
     * the hottest loop of a build, so it makes few calls and fills the tokens' arrays itself.
     */
    private int scanCommonTokens(byte[] text, int offset) {
        int[] kinds = tokens.kinds;
        int count = tokens.count;
        int at = offset;
        for (; count < kinds.length; count++) {
            byte c = text[at];
            while (c == ' ') {
                c = text[++at];
            }
            int start = at;
            int type = classOf(c);
            long value = 0;
            if (type == PUNCTUATION || (c == ':' && text[at + 1] != ':')) {
                kinds[count] = c;
                at++;
            } else if (type == LETTER || (c == '.' && classOf(text[at + 1]) == LETTER)) {
                for (; continuesName(c); c = text[++at]) {
                    value = Names.extend(value, c);
                }
                kinds[count] = Token.NAME;
                value = names.intern(text, start, at, value);
            } else if (type == DIGIT) {
                int radix = c == '0' && text[at + 1] == 'x' && Numbers.digit(text[at + 2]) < 16 ? 16 : 10;
                at += radix == 16 ? 2 : 0;
                for (int digit = Numbers.digit(text[at]); digit < radix; digit = Numbers.digit(text[++at])) {
                    value = value * radix + digit;
                }
                // A leading zero makes a number octal.
                if (at - start > (c == '0' && radix == 10 ? 1 : Numbers.SAFE_DIGITS) || continuesName(text[at])) {
                    at = start;
                    break;
                }
                kinds[count] = Token.INTEGER;
            } else {
                break;
            }
            tokens.starts[count] = start;
            tokens.ends[count] = at;
            tokens.values[count] = value;
        }
        tokens.count = count;
        return at;
    }

    /**
     * Scans the last statement again from a later offset, which may lie in what was taken for its comment. A long line
     * can have many such offsets, so its end is not looked for anew.
     *
     * @param next what the last scan returned
     */
    public int rescan(int offset, int limit, int base, int next) {
        tokens.skipToEnd();
        knownCommentStart = tokens.start();
        knownCommentEnd = next;
        int after = scan(tokens.source(), offset, limit, base);
        knownCommentEnd = 0;
        return after;
    }

    private int scanAnyToken(byte[] text, int at, int limit) {
        byte c = text[at];
        return switch (classOf(c)) {
            case BLANK -> at + 1;
            case PUNCTUATION -> add(c, at, at + 1);
            case LETTER -> name(text, at);
            case DIGIT -> Numbers.scan(text, at, tokens);
            case DOT -> Numbers.startsFraction(text, at) ? Numbers.scan(text, at, tokens) : name(text, at);
            case IN_NAME -> c == '$' && continuesName(text[at + 1]) ? name(text, at) : add(c, at, at + 1);
            case OPERATOR -> operator(text, at);
            case SPECIAL -> special(text, at, limit);
            default -> stray(text, at);
        };
    }

    /** The offset of the statement after the one at {@code offset}, found without making tokens. */
    public int skip(byte[] text, int offset, int limit) {
        int at = firstToken(text, offset, limit);
        if (text[at] == '#') {
            return endOfLine(text, at) + 1;
        }
        while (true) {
            while (classOf(text[at]) != SPECIAL) {
                at++;
            }
            if (endsStatement(text, at)) {
                return endOfLine(text, at) + 1;
            }
            at = skipSpecial(text, at, limit);
        }
    }

    /** The number of the name that starts the statement at {@code offset}, if it starts with a dot; else -1. */
    public int leadingDirective(byte[] text, int offset, int limit) {
        int start = firstToken(text, offset, limit);
        int end = text[start] == '.' ? endOfName(text, start) : start;
        return text[end] < 0 ? directiveAsSeen(text, start) : end > start ? names.intern(text, start, end) : -1;
    }

    /** An {@code .else} after a no-break space must not be passed over. Once it is found, scanning it gives the error. */
    private int directiveAsSeen(byte[] text, int start) {
        String line = Utf8.decode(text, start, endOfLine(text, start) - start);
        byte[] seen = Utf8.encode(Lookalikes.asSeen(line).stripLeading().replace(". ", ".") + "\n");
        return seen[0] == '.' ? names.intern(seen, 0, endOfName(seen, 0)) : -1;
    }

    private static int firstToken(byte[] text, int offset, int limit) {
        int at = offset;
        while (true) {
            if (classOf(text[at]) == BLANK) {
                at++;
            } else if (text[at] == '/' && text[at + 1] == '*') {
                at = Math.abs(endOfComment(text, at, limit));
            } else {
                return at;
            }
        }
    }

    private static int skipSpecial(byte[] text, int at, int limit) {
        return Math.abs(
                switch (text[at]) {
                    case '"' -> endOfString(text, at);
                    case '\'' -> endOfCharacter(text, at);
                    default -> text[at] == '/' && text[at + 1] == '*' ? endOfComment(text, at, limit) : at + 1;
                });
    }

    // Each of the next three gives the offset past what starts here or, if that is not closed, minus where to go on.

    private static int endOfComment(byte[] text, int start, int limit) {
        for (int at = start + 2; at < limit - 1; at++) {
            if (text[at] == '*' && text[at + 1] == '/') {
                return at + 2;
            }
        }
        return -(limit - 1);
    }

    private static int endOfString(byte[] text, int start) {
        int at = start + 1;
        while (text[at] != '"') {
            if (text[at] == '\n') {
                return -at;
            }
            at += text[at] == '\\' && text[at + 1] != '\n' ? 2 : 1;
        }
        return at + 1;
    }

    private static int endOfCharacter(byte[] text, int start) {
        int at = start + (text[start + 1] == '\\' ? 2 : 1);
        return text[at] == '\n' || text[at + 1] != '\'' ? -(start + 1) : at + 2;
    }

    private static int classOf(byte c) {
        return CLASSES[c & 0xff];
    }

    static boolean continuesName(byte c) {
        return classOf(c) >= IN_NAME;
    }

    /** Whether the line ends here, or a comment starts that runs to its end. */
    static boolean endsStatement(byte[] text, int at) {
        byte c = text[at];
        return c == '\n' || c == ';' || (c == '/' && text[at + 1] == '/');
    }

    /** As in LLVM, a carriage return alone ends a comment too, which would else swallow the next statement. */
    static int endOfLine(byte[] text, int from) {
        int at = from;
        while (text[at] > '\r' || (text[at] != '\n' && (text[at] != '\r' || text[at + 1] == '\n'))) {
            at++;
        }
        return at;
    }

    private static int endOfName(byte[] text, int start) {
        int at = start;
        while (continuesName(text[at])) {
            at++;
        }
        return at;
    }

    private int name(byte[] text, int start) {
        int end = endOfName(text, start);
        tokens.add(Token.NAME, start, end, names.intern(text, start, end));
        return end;
    }

    private int operator(byte[] text, int at) {
        int pair =
                switch (text[at] << 8 | (text[at + 1] & 0xff)) {
                    case '<' << 8 | '<' -> Token.SHIFT_LEFT;
                    case '>' << 8 | '>' -> Token.SHIFT_RIGHT;
                    case '<' << 8 | '=' -> Token.LESS_EQUAL;
                    case '>' << 8 | '=' -> Token.GREATER_EQUAL;
                    case '=' << 8 | '=' -> Token.EQUAL;
                    case '!' << 8 | '=', '<' << 8 | '>' -> Token.NOT_EQUAL;
                    case '&' << 8 | '&' -> Token.AND_AND;
                    case '|' << 8 | '|' -> Token.OR_OR;
                    case ':' << 8 | ':' -> Token.COLON_COLON;
                    default -> Token.END;
                };
        return pair == Token.END ? add(text[at], at, at + 1) : add(pair, at, at + 2);
    }

    private int special(byte[] text, int at, int limit) {
        return switch (text[at]) {
            case '"' -> string(text, at);
            case '\'' -> character(text, at);
            default -> text[at] == '/' && text[at + 1] == '*' ? comment(text, at, limit) : add(text[at], at, at + 1);
        };
    }

    private int comment(byte[] text, int start, int limit) {
        int end = endOfComment(text, start, limit);
        if (end < 0) {
            malformed(LexicalError.OPEN_COMMENT, start, start + 2);
        }
        return Math.abs(end);
    }

    /** A string can stand for a symbol's name, so its value is the number of that name. */
    private int string(byte[] text, int start) {
        int end = endOfString(text, start);
        if (end < 0) {
            return malformed(LexicalError.OPEN_STRING, start, -end);
        }
        byte[] name = Escapes.unquoteName(text, start + 1, end - 1);
        tokens.add(Token.STRING, start, end, names.intern(name, 0, name.length));
        return end;
    }

    private int character(byte[] text, int start) {
        int end = endOfCharacter(text, start);
        if (end < 0) {
            return malformed(LexicalError.CHARACTER_CONSTANT, start, -end);
        }
        int escape = text[start + 1] == '\\' ? "tnbfr".indexOf(text[end - 2]) : -1;
        tokens.add(Token.INTEGER, start, end, escape < 0 ? text[end - 2] : "\t\n\b\f\r".charAt(escape));
        return end;
    }

    /** Takes a run of bytes above ASCII together, so that a message quotes whole characters. */
    private int stray(byte[] text, int start) {
        int at = start + 1;
        while (text[at] < 0) {
            at++;
        }
        return malformed(LexicalError.CHARACTER, start, at);
    }

    private int malformed(LexicalError why, int start, int end) {
        tokens.add(Token.MALFORMED, start, end, why.ordinal());
        return end;
    }

    private int add(int kind, int start, int end) {
        tokens.add(kind, start, end, 0);
        return end;
    }

    private static byte[] classes() {
        byte[] classes = new byte[256];
        String[] members = new String[LETTER + 1];
        members[OTHER] = "";
        members[BLANK] = " \t\r\0";
        members[PUNCTUATION] = "+-*%~^,()[]{}@\\";
        members[OPERATOR] = "<>=!&|:";
        members[SPECIAL] = "\n;/#\"'";
        members[IN_NAME] = "$?";
        members[DIGIT] = "0123456789";
        members[DOT] = ".";
        members[LETTER] = "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        for (byte kind = 0; kind < members.length; kind++) {
            for (int i = 0; i < members[kind].length(); i++) {
                classes[members[kind].charAt(i)] = kind;
            }
        }
        return classes;
    }
}
