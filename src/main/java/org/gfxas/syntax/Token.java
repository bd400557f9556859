package org.gfxas.syntax;

/** The kinds of token. A one-character operator or bracket has no constant here: its kind is its character. */
public final class Token {
    /** Follows the last token of every statement. */
    public static final int END = 0;

    public static final int NAME = 1;
    public static final int INTEGER = 2;
    public static final int REAL = 3;
    public static final int STRING = 4;
    /** {@code 1b} or {@code 1f}; the value is the label's number. */
    public static final int LOCAL_LABEL = 5;
    /** Text that is no token. It is an error only where a token is needed: a macro argument may hold a letter of any script. */
    public static final int MALFORMED = 6;

    public static final int SHIFT_LEFT = 7;
    public static final int SHIFT_RIGHT = 8;
    public static final int LESS_EQUAL = 9;
    public static final int GREATER_EQUAL = 10;
    public static final int EQUAL = 11;
    public static final int NOT_EQUAL = 12;
    public static final int AND_AND = 13;
    public static final int OR_OR = 14;
    /** {@code ::}, which joins the halves of a dual instruction. */
    public static final int COLON_COLON = 15;

    private Token() {}
}
