package org.gfxas.diagnostic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thing to tell the user, not yet tied to a file and line. */
public record Message(
        MessageSeverity severity,
        @Nullable Check check,
        int position,
        String text,
        List<SideNote> notes,
        List<Cure> cures,
        @Nullable RegisterFocus focus) {
    /** The position of a message that concerns no place in a source. */
    public static final int NOWHERE = -1;

    /** Another place that is involved, or a cure. */
    public record SideNote(int position, String text) {}

    public Message {
        notes = List.copyOf(notes);
        cures = List.copyOf(cures);
    }

    public static Message error(int position, String text) {
        return new Message(MessageSeverity.ERROR, null, position, text, List.of(), List.of(), null);
    }

    public static Message warning(int position, String text) {
        return new Message(MessageSeverity.WARNING, null, position, text, List.of(), List.of(), null);
    }

    /** A finding of a check, at the check's default severity. */
    public static Message of(Check check, int position, String text) {
        return new Message(check.severity(), check, position, text, List.of(), List.of(), null);
    }

    /** Whether it is an error that no flag can turn off. */
    public boolean isFatal() {
        return severity == MessageSeverity.ERROR && check == null;
    }

    /** The same about another place, where the same text stands. */
    public Message at(int other) {
        List<Cure> moved = new ArrayList<>();
        for (Cure cure : cures) {
            moved.add(new Cure(cure.kind(), cure.position() + other - position, cure.word(), cure.text()));
        }
        return new Message(severity, check, other, text, notes, moved, focus);
    }

    public Message withSeverity(MessageSeverity other) {
        return new Message(other, check, position, text, notes, cures, focus);
    }

    public Message focusedOn(RegisterFocus register) {
        return new Message(severity, check, position, text, notes, cures, register);
    }

    public Message withNote(int notePosition, String noteText) {
        List<SideNote> longer = new ArrayList<>(notes);
        longer.add(new SideNote(notePosition, noteText));
        return new Message(severity, check, position, text, longer, cures, focus);
    }

    /** Adds, as data, a cure that the text already names. One with no position is left out. */
    public Message withCure(Cure cure) {
        List<Cure> more = new ArrayList<>(cures);
        more.add(cure);
        return cure.position() == NOWHERE ? this : new Message(severity, check, position, text, notes, more, focus);
    }

    /** Offers the candidate that is nearest to a word at or after the position, in the text and as a cure, if any is near. */
    public Message suggesting(String word, Iterable<String> candidates) {
        return suggesting(word, candidates, "");
    }

    /** The same, with another ending for the text if no candidate is near. */
    public Message suggesting(String word, Iterable<String> candidates, String otherwise) {
        Optional<String> nearest = Spelling.nearest(word, candidates);
        Message longer = new Message(
                severity, check, position, text + nearest.map(Spelling::offer).orElse(otherwise), notes, cures, focus);
        return nearest.isPresent() ? longer.withCure(Cure.replaceWord(position, word, nearest.get())) : longer;
    }
}
