package org.gfxas;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * An error or a warning.
 *
 * @param severity how much it matters, after the {@link Options} have had their say
 * @param place where it is; empty if it concerns no single input
 * @param message what is wrong, in one line
 * @param check the name of the check that found it, if it can be turned off
 * @param notes other places involved, cures, and the macro calls and includes that led here
 * @param range the text that it is about; empty unless its place is in a source
 * @param fixes changes that together cure it; none if that takes a person's judgement
 */
public record Diagnostic(
        Severity severity,
        Optional<Place> place,
        String message,
        Optional<String> check,
        List<Note> notes,
        Optional<TextRange> range,
        List<Fix> fixes) {
    /** How much a diagnostic matters. */
    public enum Severity {
        /** There is no output. */
        ERROR,
        /** There is an output, but it may not do what was meant. */
        WARNING
    }

    /**
     * More about a diagnostic.
     *
     * @param place the place that the note speaks of, if any
     * @param message the note, in one line
     */
    public record Note(Optional<Place> place, String message) {
        /** Refuses null. */
        public Note {
            Objects.requireNonNull(place);
            Objects.requireNonNull(message);
        }

        /** Returns {@code file:line:column: note: message}. */
        @Override
        public String toString() {
            return prefix(place) + "note: " + message;
        }
    }

    /**
     * A change to a source.
     *
     * @param range the text to take out, which may be empty
     * @param replacement the text to put there, which may hold line breaks
     */
    public record Fix(TextRange range, String replacement) {
        /** Refuses null. */
        public Fix {
            Objects.requireNonNull(range);
            Objects.requireNonNull(replacement);
        }
    }

    /** Refuses null, and copies the lists. */
    public Diagnostic {
        Objects.requireNonNull(severity);
        Objects.requireNonNull(place);
        Objects.requireNonNull(message);
        Objects.requireNonNull(check);
        Objects.requireNonNull(range);
        notes = List.copyOf(notes);
        fixes = List.copyOf(fixes);
    }

    /** Tells whether the severity is {@link Severity#ERROR}. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** Returns {@code file:line:column: error: message [check]}, without the notes. */
    @Override
    public String toString() {
        return prefix(place)
                + (isError() ? "error: " : "warning: ")
                + message
                + (check.isPresent() ? " [" + check.get() + "]" : "");
    }

    private static String prefix(Optional<Place> place) {
        return place.isPresent() ? place.get() + ": " : "";
    }
}
