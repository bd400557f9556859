package org.gfxas.assemble;

import org.gfxas.assemble.state.Listener;
import org.gfxas.diagnostic.Limit;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Utf8;

/** Copies labels, directives and derived lines to a text. A subclass words the instructions. */
abstract class TextListener implements Listener {
    final StringBuilder text = new StringBuilder();

    int provisionalStart;
    int provisionalEnd;

    @Override
    public void label(Tokens statement, int position) {
        int length = statement.end() - statement.start();
        text.append(Utf8.decode(statement.source(), statement.start(), length));
        text.append(":\n");
    }

    @Override
    public void statement(Tokens statement) {
        Limit.EXPANDED_SOURCE.enforce(text.length(), statement.position());
        text.append('\t').append(statement.rest()).append('\n');
    }

    @Override
    public void provisionalLines(String lines) {
        provisionalStart = text.length();
        lines(lines);
        provisionalEnd = text.length();
    }

    @Override
    public void withdrawLines() {
        text.delete(provisionalStart, provisionalEnd);
    }

    @Override
    public void lines(String lines) {
        text.append(lines);
    }
}
