package org.gfxas.assemble.directive;

import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.Assembly;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.SourceScope;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.ExpressionParser;
import org.gfxas.syntax.Tokens;

/** {@code name = value} and the directives that mean the same. */
public final class Assignments implements DirectiveFamily {
    private final Assembly assembly;
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final SymbolTable symbols;
    private final SourceScope scope;
    private final Output output;

    public Assignments(Assembly assembly) {
        this.assembly = assembly;
        this.tokens = assembly.tokens();
        this.expressions = assembly.expressions();
        this.symbols = assembly.symbols();
        this.scope = assembly.scope();
        this.output = assembly.output();
    }

    @Override
    public List<String> names() {
        return List.of(".set", ".equ", ".equiv");
    }

    @Override
    public boolean worksInBlocks(String directive) {
        return true;
    }

    @Override
    public void run(String directive, int position) {
        int at = tokens.position();
        int name = tokens.expectName("a symbol's name");
        tokens.expect(',', "','");
        boolean once = directive.equals(".equiv");
        SourceSymbol earlier = once ? symbols.find(name) : null;
        if (earlier != null && earlier.isDefined()) {
            throw symbols.redefinition(earlier, at);
        }
        assign(name, !once, at);
    }

    /** Gives a name the value at the cursor. */
    public void assign(int name, boolean reassignable, int position) {
        long value = expressions.parse();
        Expression deferred = expressions.deferred();
        tokens.expectEnd();
        if (scope.isLocation(name)) {
            output.advanceTo(deferred != null ? deferred : new Expression.Constant(value), 0, position);
        } else if (deferred == null) {
            if (symbols.isUnusedPreset(name)) {
                warnIfOverridden(name, value, position);
            }
            symbols.assign(name, value, reassignable, position);
        } else {
            symbols.assign(name, deferred, reassignable, position);
        }
    }

    private void warnIfOverridden(int name, long value, int position) {
        String text = assembly.names().text(name);
        long preset = assembly.settings().symbols().getOrDefault(text, value);
        if (value != preset) {
            String problem = "-defsym gives '" + text + "' the value " + preset + ", but this line sets it to " + value
                    + " before any use; to make it a default, put it between '.ifndef " + text + "' and '.endif'";
            assembly.reporter().report(Message.of(Check.OVERRIDDEN_SYMBOL, position, problem));
        }
    }
}
