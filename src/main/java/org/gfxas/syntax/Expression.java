package org.gfxas.syntax;

import java.util.List;

/** What is left of an expression whose value is not known where it stands. */
public sealed interface Expression {
    record Constant(long value) implements Expression {}

    /** A symbol as the {@link Scope} bound it at this place, with a relocation specifier such as "rel32@lo", or "". */
    record SymbolReference(Scope.BoundSymbol symbol, String specifier, int position) implements Expression {}

    /** The operator is {@code -}, {@code ~} or {@code !}. */
    record Unary(char operator, Expression operand) implements Expression {
        public static long apply(int operator, long value) {
            return switch (operator) {
                case '-' -> -value;
                case '~' -> ~value;
                default -> value == 0 ? 1 : 0;
            };
        }
    }

    record Binary(Operator operator, Expression left, Expression right, int position) implements Expression {}

    record Call(Scope.Function function, List<Expression> arguments, int position) implements Expression {}
}
