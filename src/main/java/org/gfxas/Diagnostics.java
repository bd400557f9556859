package org.gfxas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Location;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.text.Printable;

/** Collects a run's messages, applying the policy and turning positions into places. */
final class Diagnostics implements Reporter {
    private final Policy policy;
    private final SourceMap sources;
    private final List<Diagnostic> found = new ArrayList<>();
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
        List<Diagnostic.Note> notes = new ArrayList<>();
        if (message.position() != Message.NOWHERE) {
            addNotes(sources.chain(message.position()), notes);
        }
        addNotes(message.notes(), notes);
        Check check = message.check();
        Optional<String> name = check == null ? Optional.empty() : Optional.of(check.id());
        found.add(new Diagnostic(severity, place(message.position()), Printable.whole(message.text()), name, notes));
        anyError |= severity == Diagnostic.Severity.ERROR;
    }

    boolean anyError() {
        return anyError;
    }

    List<Diagnostic> all() {
        return found;
    }

    private void addNotes(List<Message.Note> notes, List<Diagnostic.Note> placed) {
        for (Message.Note note : notes) {
            placed.add(new Diagnostic.Note(place(note.position()), Printable.whole(note.text())));
        }
    }

    private Optional<Place> place(int position) {
        if (position == Message.NOWHERE) {
            return subject;
        }
        Location at = sources.locate(position);
        return Optional.of(new Place.InSource(at.file(), at.line(), at.column(), at.lineText()));
    }
}
