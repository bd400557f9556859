package org.gfxas.assemble;

import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.SourceScope;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** Defines the labels at the start of a statement. */
record LabelReader(SymbolTable symbols, SourceScope scope, Output output, Listeners listeners) {
    /** Reads the label at the cursor, with its colon. */
    void read(Tokens tokens) {
        int position = tokens.position();
        int start = tokens.mark();
        if (tokens.kind() == Token.INTEGER) {
            scope.defineLocalLabel(tokens.value(), position);
        } else {
            int name = tokens.expectName("a label");
            if (symbols.isLocation(name)) {
                throw new SourceError(position, "'.' is the current location, and cannot be a label");
            }
            output.label(name, position);
        }
        listeners.label(start, position);
        tokens.reset(start + 2);
        if (tokens.kind() == '#') {
            tokens.skipToEnd();
        }
    }
}
