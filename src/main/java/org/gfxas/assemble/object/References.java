package org.gfxas.assemble.object;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Operator;

/** Finds the symbols that an expression names. Sums lean left without bound, so the left side is walked in a loop. */
public final class References {
    private References() {}

    public static List<Expression.SymbolReference> in(Expression expression) {
        List<Expression.SymbolReference> found = new ArrayList<>(2);
        collect(expression, false, found);
        return found;
    }

    /** Those outside every subtraction and call, which are the ones that can make a literal PC-relative. */
    public static List<Expression.SymbolReference> outsideDifferences(Expression expression) {
        List<Expression.SymbolReference> found = new ArrayList<>(2);
        collect(expression, true, found);
        return found;
    }

    private static void collect(
            Expression expression, boolean outsideDifferences, List<Expression.SymbolReference> found) {
        Expression rest = expression;
        while (rest instanceof Expression.Binary binary) {
            if (outsideDifferences && binary.operator() == Operator.SUBTRACT) {
                return;
            }
            collect(binary.right(), outsideDifferences, found);
            rest = binary.left();
        }
        if (rest instanceof Expression.SymbolReference reference) {
            found.add(reference);
        } else if (rest instanceof Expression.Unary unary) {
            collect(unary.operand(), outsideDifferences, found);
        } else if (rest instanceof Expression.Call call && !outsideDifferences) {
            for (Expression argument : call.arguments()) {
                collect(argument, false, found);
            }
        }
    }
}
