package org.gfxas.assemble;

import org.gfxas.assemble.state.Messages;
import org.gfxas.assemble.state.SourceScope;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Tokens;

/** Reports the errors that end a statement. */
record FailedLines(SourceScope scope, Messages messages) {
    void report(SourceError error, Tokens statement) {
        messages.report(scope.explain(error.message(), statement));
    }
}
