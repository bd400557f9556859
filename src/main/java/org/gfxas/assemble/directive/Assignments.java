package org.gfxas.assemble.directive;

import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** {@code name = value} and the directives that mean the same. */
public final class Assignments implements DirectiveFamily {
    private static final List<String> NAMES = List.of(".set", ".equ", ".equiv");

    private final Operands operands;
    private final SymbolTable symbols;
    private final Output output;
    private final Reporter reporter;
    private final Tokens tokens;

    public Assignments(Operands operands, SymbolTable symbols, Output output, Reporter reporter) {
        this.operands = operands;
        this.symbols = symbols;
        this.output = output;
        this.reporter = reporter;
        this.tokens = operands.tokens();
    }

    @Override
    public List<String> names() {
        return NAMES;
    }

    /** Whether the statement at the cursor is one. */
    public static boolean isAt(Tokens statement) {
        return statement.peek(1) == '=' || NAMES.contains(statement.text());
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

    /** Whether the assignment at the cursor is to {@code .}, and so writes padding. */
    public boolean movesLocation() {
        int ahead = tokens.peek(1) == '=' ? 0 : 1;
        return (tokens.peek(ahead) == Token.NAME || tokens.peek(ahead) == Token.STRING)
                && symbols.isLocation(tokens.peekName(ahead));
    }

    /** Gives a name the value at the cursor. */
    public void assign(int name, boolean reassignable, int position) {
        Expression value = operands.expression();
        tokens.expectEnd();
        if (symbols.isLocation(name)) {
            output.advanceTo(value, 0, position);
        } else if (value instanceof Expression.Constant constant) {
            warnIfOverridden(name, constant.value(), position);
            symbols.assign(name, constant.value(), reassignable, position);
        } else {
            symbols.assign(name, value, reassignable, position);
        }
    }

    private void warnIfOverridden(int name, long value, int position) {
        long preset = symbols.unusedPreset(name).orElse(value);
        if (value != preset) {
            String text = symbols.nameOf(symbols.named(name, position));
            String problem = "-defsym gives '" + text + "' the value " + preset + ", but this line sets it to " + value
                    + " before any use; to make it a default, put it between '.ifndef " + text + "' and '.endif'";
            reporter.report(Message.of(Check.OVERRIDDEN_SYMBOL, position, problem));
        }
    }
}
