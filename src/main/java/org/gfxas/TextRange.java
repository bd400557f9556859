package org.gfxas;

import java.util.Objects;

/**
 * Characters in one line of a source. Lines and columns count from 1, and columns in code points.
 *
 * @param file the name of the input or of the included file
 * @param line the line
 * @param column the first character
 * @param endColumn the character after the last; for an empty range, the same as the first
 */
public record TextRange(String file, int line, int column, int endColumn) {
    /** Refuses a line or column below 1, and an end before the start. */
    public TextRange {
        Objects.requireNonNull(file);
        if (line < 1 || column < 1 || endColumn < column) {
            throw new IllegalArgumentException(line + ":" + column + "-" + endColumn + " is no range of a line");
        }
    }
}
