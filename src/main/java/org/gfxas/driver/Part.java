package org.gfxas.driver;

/**
 * One code object of a file.
 *
 * @param target as in {@code gfx90a:xnack-}
 * @param label what tells it from the others of the file, as in {@code bundle 2, gfx942}
 * @param stem a name for a file of its own, which has no folder and no extension
 */
public record Part(InputFile file, String target, String label, String stem) {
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
