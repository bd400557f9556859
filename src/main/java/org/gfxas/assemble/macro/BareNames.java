package org.gfxas.assemble.macro;

import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.source.Body;
import org.gfxas.syntax.Names;

/**
 * Decides whether a parameter's name with no backslash is replaced under {@code .altmacro}. LLVM 22 replaces it and LLVM 14
 * does not, and sources for both are in use:
 *
 * <pre>
 * .macro first n
 *   n = \n            // for LLVM 14: sets the symbol n. LLVM 22 would make "4 = 4" of it
 * .endm
 * .macro second k, n
 *   .long \k, n       // for LLVM 14 this n is the symbol, and for LLVM 22 the parameter
 * .endm
 * </pre>
 *
 * The first macro speaks for itself, since it writes one name both ways. The second could be meant either way. It follows
 * LLVM 14 only if a macro like the first has been called before it, and its bare names are all defined as symbols.
 */
final class BareNames {
    private final Names names;
    private final SymbolTable symbols;

    /** A macro has written one parameter both ways, which makes sense only by LLVM 14's rule. */
    private boolean writtenForOlderRule;

    BareNames(Names names, SymbolTable symbols) {
        this.names = names;
        this.symbols = symbols;
    }

    Body bodyOf(Macro macro, Body.Substitution style) {
        Body body = macro.body(style, names);
        if (style != Body.Substitution.BARE_UNLESS_ESCAPED) {
            return body;
        }
        for (int i = 0; i < macro.parameters.size() && !writtenForOlderRule; i++) {
            writtenForOlderRule = body.writesEscaped(i) && body.writesBare(i);
        }
        return writtenForOlderRule && meansSymbols(macro, body) ? macro.body(Body.Substitution.PLAIN, names) : body;
    }

    /** The body reaches some parameter with a backslash, and each that it writes only bare is also a symbol. */
    private boolean meansSymbols(Macro macro, Body body) {
        boolean anyEscaped = false;
        boolean anySymbol = false;
        for (int i = 0; i < macro.parameters.size(); i++) {
            if (body.writesEscaped(i)) {
                anyEscaped = true;
            } else if (body.writesBare(i)) {
                if (!symbols.isDefined(macro.parameters.get(i).name)) {
                    return false;
                }
                anySymbol = true;
            }
        }
        return anyEscaped && anySymbol;
    }
}
