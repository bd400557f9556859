package org.gfxas.assemble;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Operator;
import org.gfxas.syntax.Tokens;

/** Prints an expression of a statement as llvm-mc does: with no blanks, and every inner operation in brackets. */
final class ExpressionText {
    /** Names and operators are printed as they were written. */
    private final Map<Integer, String> tokens = new HashMap<>();

    ExpressionText(Tokens statement) {
        for (; !statement.atEnd(); statement.advance()) {
            tokens.put(statement.position(), statement.text());
        }
    }

    /** Sums lean left without bound, so the left side is walked in a loop. */
    String of(Expression expression) {
        Deque<Expression.Binary> pending = new ArrayDeque<>();
        Expression first = expression;
        for (; first instanceof Expression.Binary binary; first = binary.left()) {
            pending.push(binary);
        }
        StringBuilder text = new StringBuilder("(".repeat(Math.max(0, pending.size() - 1))).append(term(first));
        while (!pending.isEmpty()) {
            Expression.Binary binary = pending.pop();
            String right = term(binary.right());
            boolean signServes = binary.operator() == Operator.ADD
                    && binary.right() instanceof Expression.Constant
                    && right.startsWith("-");
            text.append(signServes ? "" : tokens.get(binary.position()))
                    .append(right)
                    .append(pending.isEmpty() ? "" : ")");
        }
        return text.toString();
    }

    private String term(Expression expression) {
        if (expression instanceof Expression.Constant constant) {
            return Long.toString(constant.value());
        }
        if (expression instanceof Expression.SymbolReference name) {
            return tokens.get(name.position()) + (name.specifier().isEmpty() ? "" : "@" + name.specifier());
        }
        if (expression instanceof Expression.Unary unary) {
            return unary.operator() + term(unary.operand());
        }
        if (expression instanceof Expression.Call call) {
            StringJoiner arguments = new StringJoiner(", ", tokens.get(call.position()) + "(", ")");
            for (Expression argument : call.arguments()) {
                arguments.add(of(argument));
            }
            return arguments.toString();
        }
        return "(" + of(expression) + ")";
    }
}
