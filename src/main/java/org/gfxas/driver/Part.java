package org.gfxas.driver;

import java.util.Objects;
import org.gfxas.container.Embedded;

/**
 * One code object of a file, or something that lies beside those.
 *
 * @param target as in {@code gfx90a:xnack-}
 * @param label what tells it from the others of the file in a message, as in {@code bundle 2, gfx942}
 * @param place the same as part of a file's name, as in {@code 2.gfx942}; no other part of the file has it
 * @param stem a name for a file of its own, which has no folder and no extension
 */
public record Part(InputFile file, String target, String label, String place, String stem) {
    public Embedded embedded() {
        return Objects.requireNonNull(file.embedded());
    }

    public boolean isCode() {
        return embedded().kind() == Embedded.Kind.CODE;
    }

    /** The bytes stay out of it. */
    @Override
    public int hashCode() {
        return stem.hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Part that
                && stem.equals(that.stem)
                && file.name().equals(that.file.name());
    }
}
