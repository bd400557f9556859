package org.gfxas.assemble.object;

import java.util.List;
import java.util.OptionalLong;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Operator;
import org.jspecify.annotations.Nullable;

/**
 * Computes the expressions that had to wait. A label has no number until the linker has run, but the distance between two
 * may be known while the source is still being read:
 *
 * <pre>
 * a: s_nop 0
 * b: .fill count, 4, 0   // count is defined further on
 * c: .if b - a == 4      // known here; c - a is known only after the layout
 * </pre>
 *
 * So a result is a {@link Value}: a constant, with perhaps one symbol added and one subtracted.
 */
public final class Evaluator {
    /** Why an expression has no value. */
    private enum Failure {
        ADDRESS,
        DIVISION,
        CYCLE
    }

    private final SymbolTable symbols;
    private boolean laidOut;
    private boolean measuresLabels;
    private boolean crossedAlignment;
    private int stamp;
    private int depth;
    private int position;
    private Failure failure = Failure.ADDRESS;
    private @Nullable SourceSymbol culprit;

    Evaluator(SymbolTable symbols) {
        this.symbols = symbols;
    }

    /** The expression's value, if what has been read so far makes it a number. */
    public OptionalLong known(Expression expression, int at) {
        Value value = attempt(expression, at);
        return value != null && value.isAbsolute() ? OptionalLong.of(value.constant()) : OptionalLong.empty();
    }

    /** Whether LLVM knows the value here too. It measures no distance across an alignment before the source ends. */
    public boolean isKnownToLlvm(Expression expression, int at) {
        crossedAlignment = false;
        return known(expression, at).isPresent() && !crossedAlignment;
    }

    /** The expression's value, or an error that says why {@code what} is no number. */
    public long constant(Expression expression, String what, int at) {
        Value value = attempt(expression, at);
        if (value != null && value.isAbsolute()) {
            return value.constant();
        }
        if (value != null) {
            blame(value);
        }
        throw new SourceError(at, what + " must be a constant, but " + reason());
    }

    /** The value as a relocation could hold it. An alias of a label stays itself, since it has its own binding. */
    Value relocatable(Expression expression, int at) {
        Value value = attempt(expression, at);
        if (value == null) {
            throw new SourceError(at, "the expression has no value: " + reason());
        }
        return value;
    }

    @Nullable
    Value attempt(Expression expression, int at) {
        begin(true, at);
        return evaluate(expression, false);
    }

    /** What a symbol stands for, with every alias followed; null if that cannot be computed. */
    @Nullable
    Value meaning(SourceSymbol symbol) {
        begin(true, symbol.position);
        return expand(symbol);
    }

    /** Turns a variable into a constant if no label has a part in its value, and tells whether it did. */
    boolean settle(SourceSymbol variable) {
        begin(false, variable.position);
        Value value = expand(variable);
        stamp++;
        if (value == null || !value.isAbsolute()) {
            return false;
        }
        variable.kind = SourceSymbol.Kind.CONSTANT;
        variable.value = value.constant();
        variable.expression = null;
        return true;
    }

    /** From here on every fragment has an offset, and those offsets have just changed. */
    void useLayout() {
        laidOut = true;
        stamp++;
    }

    /** Why the last expression had no value. */
    String reason() {
        if (failure == Failure.DIVISION || culprit == null) {
            return "it divides by zero";
        }
        String name = symbols.describe(culprit);
        if (failure == Failure.CYCLE) {
            return name + " is defined in terms of itself";
        }
        if (!culprit.isDefined()) {
            return name + (laidOut ? " is not defined" : " is not defined above this line") + symbols.suggest(culprit);
        }
        return "it depends on the address of " + name + (laidOut ? "" : ", which is not known here");
    }

    private void begin(boolean withLabels, int at) {
        measuresLabels = withLabels;
        position = at;
        depth = 0;
        stamp += laidOut && withLabels ? 0 : 1;
    }

    private @Nullable Value evaluate(Expression expression, boolean followAliases) {
        if (expression instanceof Expression.Constant constant) {
            return Value.of(constant.value());
        }
        Limit.SYMBOL_DEPTH.enforce(++depth, position == Message.NOWHERE ? 0 : position);
        Value value;
        if (expression instanceof Expression.SymbolReference reference) {
            value = reference(reference, followAliases);
        } else if (expression instanceof Expression.Binary binary) {
            value = binary(binary, followAliases);
        } else if (expression instanceof Expression.Unary unary) {
            value = unary(unary.operator(), evaluate(unary.operand(), followAliases));
        } else {
            value = call((Expression.Call) expression);
        }
        depth--;
        return value;
    }

    private @Nullable Value reference(Expression.SymbolReference reference, boolean followAliases) {
        SourceSymbol symbol = (SourceSymbol) reference.symbol();
        Value value = expand(symbol);
        if (value == null) {
            return null;
        }
        String specifier = reference.specifier();
        if (value.isAbsolute() ? !specifier.isEmpty() : !followAliases && value.label() != null) {
            return Value.of(symbol, specifier);
        }
        return specifier.isEmpty() ? value : new Value(value.plus(), value.minus(), value.constant(), specifier);
    }

    private @Nullable Value expand(SourceSymbol symbol) {
        Expression expression = symbol.expression;
        if (expression == null) {
            return symbol.kind == SourceSymbol.Kind.CONSTANT ? Value.of(symbol.value) : Value.of(symbol, "");
        }
        if (symbol.evaluating) {
            failure = Failure.CYCLE;
            culprit = symbol;
            return null;
        }
        if (symbol.stamp != stamp || symbol.memo == null) {
            symbol.evaluating = true;
            try {
                symbol.memo = evaluate(expression, true);
            } finally {
                symbol.evaluating = false;
            }
            symbol.stamp = stamp;
        }
        return symbol.memo;
    }

    private @Nullable Value unary(char operator, @Nullable Value operand) {
        if (operand == null) {
            return null;
        }
        if (operand.isAbsolute()) {
            return Value.of(Expression.Unary.apply(operator, operand.constant()));
        }
        return operator == '-' ? operand.negated() : blame(operand);
    }

    private @Nullable Value binary(Expression.Binary binary, boolean followAliases) {
        Value left = evaluate(binary.left(), followAliases);
        Value right = left == null ? null : evaluate(binary.right(), followAliases);
        if (left == null || right == null) {
            return null;
        }
        Operator operator = binary.operator();
        if (left.isAbsolute() && right.isAbsolute()) {
            failure = Failure.DIVISION;
            return operator.dividesByZero(right.constant())
                    ? null
                    : Value.of(operator.apply(left.constant(), right.constant()));
        }
        if (operator == Operator.ADD || operator == Operator.SUBTRACT) {
            return sum(left, operator == Operator.ADD ? right : right.negated());
        }
        return blame(left.isAbsolute() ? right : left);
    }

    private @Nullable Value sum(Value left, Value right) {
        @Nullable SourceSymbol[] added = {left.plus(), right.plus()};
        @Nullable SourceSymbol[] taken = {left.minus(), right.minus()};
        String specifier = left.specifier().isEmpty() ? right.specifier() : left.specifier();
        long constant = left.constant() + right.constant();
        for (int i = 0; i < added.length && specifier.isEmpty() && measuresLabels; i++) {
            for (int j = 0; j < taken.length; j++) {
                OptionalLong distance = distance(added[i], taken[j]);
                if (distance.isPresent()) {
                    constant += distance.getAsLong();
                    added[i] = null;
                    taken[j] = null;
                }
            }
        }
        if ((added[0] != null && added[1] != null) || (taken[0] != null && taken[1] != null)) {
            return blame(left);
        }
        return new Value(
                added[0] != null ? added[0] : added[1], taken[0] != null ? taken[0] : taken[1], constant, specifier);
    }

    private OptionalLong distance(@Nullable SourceSymbol to, @Nullable SourceSymbol from) {
        Value end = to == null ? null : expand(to);
        Value start = from == null ? null : expand(from);
        SourceSymbol endLabel = end == null ? null : end.label();
        SourceSymbol startLabel = start == null ? null : start.label();
        if (end == null
                || start == null
                || endLabel == null
                || startLabel == null
                || !measurable(endLabel, startLabel)) {
            return OptionalLong.empty();
        }
        crossedAlignment |= endLabel.alignments != startLabel.alignments;
        return OptionalLong.of(endLabel.offset() + end.constant() - startLabel.offset() - start.constant());
    }

    private boolean measurable(SourceSymbol one, SourceSymbol other) {
        Fragment first = one.fragment;
        Fragment second = other.fragment;
        if (first == null || second == null) {
            return false;
        }
        return first.run == second.run || (first.placed && second.placed && first.section == second.section);
    }

    private @Nullable Value call(Expression.Call call) {
        List<Expression> arguments = call.arguments();
        long[] values = new long[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            Value argument = evaluate(arguments.get(i), true);
            if (argument == null || !argument.isAbsolute()) {
                return argument == null ? null : blame(argument);
            }
            values[i] = argument.constant();
        }
        return Value.of(call.function().apply(values, call.position()));
    }

    private @Nullable Value blame(Value value) {
        SourceSymbol minus = value.minus();
        failure = Failure.ADDRESS;
        culprit = value.plus() == null || (minus != null && !minus.isDefined()) ? minus : value.plus();
        return null;
    }
}
