package org.gfxas.syntax;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.SourceError;
import org.jspecify.annotations.Nullable;

/**
 * The one parser of expressions. It computes as it reads, and builds a tree only for the parts that must wait. After
 * each call, {@link #deferred} tells whether the value returned is the whole answer.
 */
public final class ExpressionParser {
    private final Tokens tokens;
    private final Scope scope;
    private @Nullable Expression deferred;

    public ExpressionParser(Tokens tokens, Scope scope) {
        this.tokens = tokens;
        this.scope = scope;
    }

    /** Reads an expression at the cursor. */
    public long parse() {
        long value = whole(0);
        if (deferred != null && tokens.kind() == '@') {
            deferred = withSpecifier(deferred, specifier());
        }
        return value;
    }

    /** Reads a term with no binary operator outside brackets, as between the bars of {@code |x|}. */
    public long parseTerm() {
        return term(0);
    }

    /** The last expression, if its value is not known yet. */
    public @Nullable Expression deferred() {
        return deferred;
    }

    /** Reads an expression, known or not, as a tree. */
    public Expression parseTree() {
        return tree(parse());
    }

    /** Reads an expression whose value must be known here; {@code what} names it in the message if it is not. */
    public long parseConstant(String what) {
        int start = tokens.mark();
        long value = parse();
        return deferred == null ? value : settle(deferred, what, start);
    }

    private long settle(Expression waiting, String what, int start) {
        deferred = null;
        return scope.requireConstant(waiting, what, tokens.positionOf(start));
    }

    private Expression tree(long value) {
        return deferred != null ? deferred : new Expression.Constant(value);
    }

    private long whole(int depth) {
        long first = term(depth);
        return Operator.of(tokens.kind()) == null ? first : extend(first, 1, depth);
    }

    /** Goes on from a term that has been read, over the operators that bind at least so tightly. */
    private long extend(long first, int lowest, int depth) {
        long left = first;
        Operator operator = Operator.of(tokens.kind());
        while (operator != null && operator.precedence >= lowest) {
            Expression leftTree = deferred;
            int mark = tokens.mark();
            tokens.take();
            long right = term(depth);
            Operator next = Operator.of(tokens.kind());
            if (next != null && next.precedence > operator.precedence) {
                right = extend(right, operator.precedence + 1, depth);
                next = Operator.of(tokens.kind());
            }
            if (leftTree == null && deferred == null && !operator.dividesByZero(right)) {
                left = operator.apply(left, right);
            } else {
                Expression before = leftTree != null ? leftTree : new Expression.Constant(left);
                deferred = new Expression.Binary(operator, before, tree(right), tokens.positionOf(mark));
            }
            operator = next;
        }
        return left;
    }

    private long term(int depth) {
        deferred = null;
        int kind = tokens.kind();
        if (kind == Token.INTEGER || kind == Token.REAL) {
            return tokens.take();
        }
        int next = tokens.peek(1);
        Scope.KnownSymbol known = kind == Token.NAME && next != '(' && next != '@' ? scope.known(tokens.name()) : null;
        if (known == null) {
            return compoundTerm(kind, depth);
        }
        tokens.take();
        return known.value();
    }

    private long compoundTerm(int kind, int depth) {
        int position = tokens.position();
        switch (kind) {
            case Token.NAME, Token.STRING -> {
                return named(position, depth);
            }
            case Token.LOCAL_LABEL -> {
                Scope.BoundSymbol label =
                        scope.bindLocalLabel(tokens.value(), tokens.text().endsWith("f"), position);
                tokens.advance();
                return reference(label, position);
            }
            case '(', '[' -> {
                tokens.advance();
                long value = whole(deeper(depth, position));
                tokens.expect(kind == '(' ? ')' : ']', kind == '(' ? "')'" : "']'");
                return value;
            }
            case '+', '-', '~', '!' -> {
                tokens.advance();
                long value = term(deeper(depth, position));
                if (kind != '+' && deferred != null) {
                    deferred = new Expression.Unary((char) kind, deferred);
                }
                return kind == '+' ? value : Expression.Unary.apply(kind, value);
            }
            default -> throw tokens.unexpected("an expression");
        }
    }

    private static int deeper(int depth, int position) {
        Limit.EXPRESSION_DEPTH.require(depth + 1L, position);
        return depth + 1;
    }

    private long named(int position, int depth) {
        int name = tokens.name();
        tokens.advance();
        Scope.Function function = tokens.kind() == '(' ? scope.function(name) : null;
        if (function != null) {
            return call(function, position, deeper(depth, position));
        }
        Scope.KnownSymbol known = tokens.kind() == '@' ? null : scope.known(name);
        return known != null ? known.value() : reference(scope.bind(name, position), position);
    }

    private long reference(Scope.BoundSymbol symbol, int position) {
        deferred = new Expression.SymbolReference(symbol, tokens.kind() == '@' ? specifier() : "", position);
        return 0;
    }

    /** A specifier after a whole sum, as in {@code table+4@rel32@lo}, belongs to the one symbol in it. */
    private Expression withSpecifier(Expression sum, String specifier) {
        Expression rest = sum;
        for (int terms = 0;
                rest instanceof Expression.Binary binary && terms < Limit.EXPRESSION_DEPTH.most();
                terms++) {
            rest = binary.left() instanceof Expression.Constant ? binary.right() : binary.left();
        }
        if (!(rest instanceof Expression.SymbolReference plain)
                || !plain.specifier().isEmpty()) {
            throw new SourceError(
                    tokens.position(), "write '@" + specifier + "' right after the symbol that it is for");
        }
        return replace(sum, new Expression.SymbolReference(plain.symbol(), specifier, plain.position()));
    }

    private static Expression replace(Expression sum, Expression symbol) {
        if (!(sum instanceof Expression.Binary binary)) {
            return symbol;
        }
        boolean onRight = binary.left() instanceof Expression.Constant;
        Expression left = onRight ? binary.left() : replace(binary.left(), symbol);
        Expression right = onRight ? replace(binary.right(), symbol) : binary.right();
        return new Expression.Binary(binary.operator(), left, right, binary.position());
    }

    private String specifier() {
        StringBuilder specifier = new StringBuilder();
        while (tokens.accept('@')) {
            specifier.append(specifier.isEmpty() ? "" : "@").append(tokens.text());
            tokens.expect(Token.NAME, "a relocation specifier such as rel32@lo");
        }
        return specifier.toString();
    }

    private long call(Scope.Function function, int position, int depth) {
        List<Expression> arguments = new ArrayList<>();
        do {
            tokens.advance();
            arguments.add(tree(whole(depth)));
        } while (tokens.kind() == ',');
        tokens.expect(')', "',' or ')'");
        long[] values = new long[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            if (!(arguments.get(i) instanceof Expression.Constant constant)) {
                deferred = new Expression.Call(function, List.copyOf(arguments), position);
                return 0;
            }
            values[i] = constant.value();
        }
        return function.apply(values, position);
    }
}
