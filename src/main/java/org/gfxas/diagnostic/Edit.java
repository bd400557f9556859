package org.gfxas.diagnostic;

/** Text to put in the place of a range of a file. An empty range inserts it. */
public record Edit(Location range, String replacement) {
    public boolean inserts() {
        return range.column() == range.endColumn();
    }
}
