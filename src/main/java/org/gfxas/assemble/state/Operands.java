package org.gfxas.assemble.state;

import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.ExpressionParser;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Tokens;

/** Reads the operands of a directive, from the cursor on. In each method, the words name the operand in an error. */
public final class Operands {
    private final Tokens tokens;
    private final Names names;
    private final ExpressionParser expressions;
    private final SymbolTable symbols;

    public Operands(Tokens tokens, Names names, ExpressionParser expressions, SymbolTable symbols) {
        this.tokens = tokens;
        this.names = names;
        this.expressions = expressions;
        this.symbols = symbols;
    }

    /** For the punctuation, and for operands with a syntax of their own. */
    public Tokens tokens() {
        return tokens;
    }

    /** An expression whose value must be known here. */
    public long constant(String what) {
        return expressions.parseConstant(what);
    }

    /** An expression that may wait for later lines. One that need not is an {@link Expression.Constant}. */
    public Expression expression() {
        return expressions.parseTree();
    }

    /** A name, bare or in quotes. */
    public String word(String wanted) {
        return names.text(tokens.expectName(wanted));
    }

    /** The symbol of a name, which is made if there is none. */
    public SourceSymbol symbol(String wanted) {
        int position = tokens.position();
        return symbols.named(tokens.expectName(wanted), position);
    }
}
