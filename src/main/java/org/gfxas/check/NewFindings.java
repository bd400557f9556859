package org.gfxas.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;

/** Remembers the findings on the inputs of a link, so that those on its output are told only if they are new. */
final class NewFindings implements Reporter {
    private final Reporter reporter;
    private final Set<List<Object>> ofInputs = new HashSet<>();
    private boolean linked;

    NewFindings(Reporter reporter) {
        this.reporter = reporter;
    }

    void addAll(NewFindings other) {
        ofInputs.addAll(other.ofInputs);
    }

    void turnToOutput() {
        linked = true;
    }

    @Override
    public void report(Message message) {
        // The offsets in brackets at the end of a binary's message move with the link.
        int place = message.text().endsWith(")") ? message.text().lastIndexOf(" (") : -1;
        List<Object> key = List.of(
                message.position(), place < 0 ? message.text() : message.text().substring(0, place));
        if (!linked) {
            ofInputs.add(key);
        }
        if (!linked || !ofInputs.contains(key)) {
            reporter.report(message);
        }
    }

    @Override
    public boolean wants(Check check) {
        return reporter.wants(check);
    }
}
