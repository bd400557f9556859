package org.gfxas.assemble;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.gfxas.assemble.object.Evaluator;
import org.gfxas.assemble.state.Listener;
import org.gfxas.diagnostic.Limit;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Utf8;

/** Copies labels, directives and derived lines to a text. A subclass words the instructions. */
abstract class TextListener implements Listener {
    final StringBuilder text = new StringBuilder();

    /** In the order of the text. */
    final List<Revision> revisions = new ArrayList<>();

    /** A part of the text, between two offsets, that gets its final wording at the end of the source. */
    interface Revision {
        int start();

        int end();

        String reword(String written, Evaluator evaluator);
    }

    private record LateLines(int start, int end, Supplier<String> lines) implements Revision {
        @Override
        public String reword(String written, Evaluator evaluator) {
            return lines.get();
        }
    }

    @Override
    public void restart() {
        text.setLength(0);
        revisions.clear();
    }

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
    public void lateLines(Supplier<String> lines) {
        revisions.add(new LateLines(text.length(), text.length(), lines));
    }

    @Override
    public void finish(Evaluator evaluator) {
        StringBuilder revised = new StringBuilder();
        int copied = 0;
        for (Revision revision : revisions) {
            revised.append(text, copied, revision.start());
            revised.append(revision.reword(text.substring(revision.start(), revision.end()), evaluator));
            copied = revision.end();
        }
        text.replace(0, copied, revised.toString());
    }

    @Override
    public void lines(String lines) {
        text.append(lines);
    }
}
