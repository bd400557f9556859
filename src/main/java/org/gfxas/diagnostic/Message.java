package org.gfxas.diagnostic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing to tell the user, not yet tied to a file and line. */
public record Message(Severity severity, @Nullable Check check, int position, String text, List<Note> notes) {
    /** The position of a message that concerns no place in a source. */
    public static final int NOWHERE = -1;

    /** Another place that is involved, or a cure. */
    public record Note(int position, String text) {}

    public Message {
        notes = List.copyOf(notes);
    }

    public static Message error(int position, String text) {
        return new Message(Severity.ERROR, null, position, text, List.of());
    }

    public static Message warning(int position, String text) {
        return new Message(Severity.WARNING, null, position, text, List.of());
    }

    /** A finding of a check, at the check's default severity. */
    public static Message of(Check check, int position, String text) {
        return new Message(check.severity(), check, position, text, List.of());
    }

    public Message withSeverity(Severity other) {
        return new Message(other, check, position, text, notes);
    }

    public Message withNote(int notePosition, String noteText) {
        List<Note> longer = new ArrayList<>(notes);
        longer.add(new Note(notePosition, noteText));
        return new Message(severity, check, position, text, longer);
    }
}
