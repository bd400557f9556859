package org.gfxas.syntax;

import org.jspecify.annotations.Nullable;

/** The binary operators, with the GNU assembler's precedence: bitwise operators bind tighter than addition. */
public enum Operator {
    LOGICAL_OR(Token.OR_OR, 1),
    LOGICAL_AND(Token.AND_AND, 2),
    EQUAL(Token.EQUAL, 3),
    NOT_EQUAL(Token.NOT_EQUAL, 3),
    LESS('<', 3),
    LESS_EQUAL(Token.LESS_EQUAL, 3),
    GREATER('>', 3),
    GREATER_EQUAL(Token.GREATER_EQUAL, 3),
    ADD('+', 4),
    SUBTRACT('-', 4),
    OR('|', 5),
    OR_NOT('!', 5),
    XOR('^', 5),
    AND('&', 5),
    MULTIPLY('*', 6),
    DIVIDE('/', 6),
    REMAINDER('%', 6),
    SHIFT_LEFT(Token.SHIFT_LEFT, 6),
    SHIFT_RIGHT(Token.SHIFT_RIGHT, 6);

    private static final @Nullable Operator[] BY_TOKEN = new Operator[128];

    static {
        for (Operator operator : values()) {
            BY_TOKEN[operator.token] = operator;
        }
    }

    private final int token;
    final int precedence;

    Operator(int token, int precedence) {
        this.token = token;
        this.precedence = precedence;
    }

    static @Nullable Operator of(int token) {
        return BY_TOKEN[token];
    }

    public boolean dividesByZero(long right) {
        return right == 0 && (this == DIVIDE || this == REMAINDER);
    }

    /** A comparison that holds gives -1, a logical operator 1. */
    public long apply(long left, long right) {
        return switch (this) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case LOGICAL_OR -> left != 0 || right != 0 ? 1 : 0;
            case LOGICAL_AND -> left != 0 && right != 0 ? 1 : 0;
            case EQUAL -> left == right ? -1 : 0;
            case NOT_EQUAL -> left != right ? -1 : 0;
            case LESS -> left < right ? -1 : 0;
            case LESS_EQUAL -> left <= right ? -1 : 0;
            case GREATER -> left > right ? -1 : 0;
            case GREATER_EQUAL -> left >= right ? -1 : 0;
            case OR -> left | right;
            case OR_NOT -> left | ~right;
            case XOR -> left ^ right;
            case AND -> left & right;
            case DIVIDE -> left / right;
            case REMAINDER -> left % right;
            case SHIFT_LEFT -> left << right;
            case SHIFT_RIGHT -> left >>> right;
        };
    }
}
