package org.gfxas.assemble.state;

import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.diagnostic.Message;

/** Defines names when an expression first asks for them, and knows what the near misses were meant to be. */
public interface NameSupplier {
    /** Makes an undefined name a constant if it can, and tells whether it did. */
    boolean supply(int name);

    /** An expression refers to a symbol that is not defined so far. */
    void missing(SourceSymbol symbol, int position);

    /** The error to report for the statement between two positions, which has failed. */
    Message explain(Message failure, int start, int end);
}
