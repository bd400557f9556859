package org.gfxas.assemble.directive;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Expression;

/** {@code .gfxas_assert CONDITION, "text"}. Unlike {@code .if} it waits for the layout, so it can measure any distance. */
public final class AssertDirective implements DirectiveFamily {
    private record Assertion(Expression condition, String text, int position) {}

    private final Operands operands;
    private final SymbolTable symbols;
    private final Reporter reporter;
    private final List<Assertion> assertions = new ArrayList<>();

    public AssertDirective(Operands operands, SymbolTable symbols, Reporter reporter) {
        this.operands = operands;
        this.symbols = symbols;
        this.reporter = reporter;
    }

    @Override
    public List<String> names() {
        return List.of(".gfxas_assert");
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public Damage.Kind damageOnError(String directive) {
        return Damage.Kind.DECLARATION;
    }

    @Override
    public void run(String directive, int position) {
        Expression condition = operands.expression();
        operands.tokens().expect(',', "',' and a message");
        String text = MessageDirectives.quoted(operands.tokens());
        symbols.countRecords(1, position);
        assertions.add(new Assertion(condition, text, position));
    }

    /** One inserted line breaks every later assertion of a table, so each text is reported once. */
    @Override
    public void finish() {
        Set<String> reported = new HashSet<>();
        for (Assertion assertion : assertions) {
            try {
                if (symbols.evaluator().constant(assertion.condition, "a condition", assertion.position) == 0
                        && reported.add(assertion.text)) {
                    reporter.report(Message.error(assertion.position, assertion.text));
                }
            } catch (SourceError e) {
                reporter.report(e.message());
            }
        }
    }
}
