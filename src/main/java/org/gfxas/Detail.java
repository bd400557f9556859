package org.gfxas;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A diagnostic, with what an editor needs to mark it and to cure it.
 *
 * @param diagnostic the error or warning
 * @param range the text that it is about; empty unless its place is in a source
 * @param fixes changes that together cure it; none if that takes a person's judgement
 */
public record Detail(Diagnostic diagnostic, Optional<TextRange> range, List<Fix> fixes) {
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

    /** Refuses null, and copies the fixes. */
    public Detail {
        Objects.requireNonNull(diagnostic);
        Objects.requireNonNull(range);
        fixes = List.copyOf(fixes);
    }
}
