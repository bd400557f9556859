package org.gfxas;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * An error, a warning or a remark.
 *
 * @param severity how much it matters, after the {@link Options} have had their say
 * @param place where it is; empty if it concerns no single input
 * @param message what is wrong, in one line
 * @param check the name of the check that found it, if it can be turned off
 * @param rule the hazard rule that is broken; for {@code unchecked} and {@code incomplete}, the reason
 * @param kernel the kernel that it is about, or in which its instruction lies
 * @param function the function in which its instruction lies, if that is in no kernel
 * @param offset the bytes from the entry of that kernel or function to its instruction
 * @param notes other places involved, cures, and the macro calls and includes that led here
 * @param range the text that it is about; empty unless its place is in a source
 * @param fixes changes that together cure it; none if that takes a person's judgement. An insertion that an earlier
 *     diagnostic of the result has is left out.
 */
public record Diagnostic(
        Severity severity,
        Optional<Place> place,
        String message,
        Optional<String> check,
        Optional<String> rule,
        Optional<String> kernel,
        Optional<String> function,
        OptionalInt offset,
        List<Note> notes,
        Optional<TextRange> range,
        List<Fix> fixes) {
    /** How much a diagnostic matters. */
    public enum Severity {
        /** There is no output. */
        ERROR,
        /** There is an output, but it may not do what was meant. */
        WARNING,
        /** Nothing is wrong. There are remarks only with {@link Options.Builder#listInsertions}. */
        REMARK;

        /** Returns the word by which messages name it, such as {@code error}. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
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
        Objects.requireNonNull(rule);
        Objects.requireNonNull(kernel);
        Objects.requireNonNull(function);
        Objects.requireNonNull(offset);
        Objects.requireNonNull(range);
        notes = List.copyOf(notes);
        fixes = List.copyOf(fixes);
    }

    /** Returns one that no check has found, with no notes and no fixes. */
    public static Diagnostic of(Severity severity, Optional<Place> place, String message) {
        Optional<String> none = Optional.empty();
        return new Diagnostic(
                severity,
                place,
                message,
                none,
                none,
                none,
                none,
                OptionalInt.empty(),
                List.of(),
                Optional.empty(),
                List.of());
    }

    /** Returns the same with other notes and fixes. */
    public Diagnostic with(List<Note> otherNotes, List<Fix> otherFixes) {
        return new Diagnostic(
                severity, place, message, check, rule, kernel, function, offset, otherNotes, range, otherFixes);
    }

    /** Tells whether the severity is {@link Severity#ERROR}. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** Returns {@code file:line:column: error: message [check]}, without the notes. */
    @Override
    public String toString() {
        return prefix(place) + severity.label() + ": " + message + (check.isPresent() ? " [" + check.get() + "]" : "");
    }

    private static String prefix(Optional<Place> place) {
        return place.isPresent() ? place.get() + ": " : "";
    }
}
