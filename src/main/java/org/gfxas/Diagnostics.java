package org.gfxas;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Location;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.text.Printable;

/** Collects a run's messages, applying the policy, turning positions into places and folding repeats. */
final class Diagnostics implements Reporter {
    private final Policy policy;
    private final SourceMap sources;
    private final Map<String, Recurrence> found = new LinkedHashMap<>();
    private Optional<Place> subject = Optional.empty();
    private boolean anyError;

    Diagnostics(Policy policy, SourceMap sources) {
        this.policy = policy;
        this.sources = sources;
    }

    /** From now on, a message with no position is about this input. */
    void turnTo(String input) {
        subject = Optional.of(new Place.WholeFile(input));
    }

    void turnToAllInputs() {
        subject = Optional.empty();
    }

    void error(String text) {
        report(Message.error(Message.NOWHERE, text));
    }

    @Override
    public void report(Message message) {
        Diagnostic.Severity severity = policy.severityOf(message);
        if (severity == null) {
            return;
        }
        Check check = message.check();
        Optional<String> name = check == null ? Optional.empty() : Optional.of(check.id());
        Diagnostic fault = new Diagnostic(
                severity, place(message.position()), Printable.whole(message.text()), name, place(message.notes()));
        List<Diagnostic.Note> chain =
                message.position() == Message.NOWHERE ? List.of() : place(sources.chain(message.position()));
        Recurrence first = found.putIfAbsent(fault + " " + fault.notes(), new Recurrence(fault, chain));
        if (first != null) {
            first.add(chain);
        }
        anyError |= severity == Diagnostic.Severity.ERROR;
    }

    boolean anyError() {
        return anyError;
    }

    List<Diagnostic> all() {
        List<Diagnostic> all = new ArrayList<>();
        for (Recurrence recurrence : found.values()) {
            all.add(recurrence.toDiagnostic());
        }
        return all;
    }

    private List<Diagnostic.Note> place(List<Message.Note> notes) {
        List<Diagnostic.Note> placed = new ArrayList<>();
        for (Message.Note note : notes) {
            placed.add(new Diagnostic.Note(place(note.position()), Printable.whole(note.text())));
        }
        return placed;
    }

    private Optional<Place> place(int position) {
        if (position == Message.NOWHERE) {
            return subject;
        }
        Location at = sources.locate(position);
        return Optional.of(new Place.InSource(at.file(), at.line(), at.column(), at.lineText()));
    }
}
