package org.gfxas.diagnostic;

/**
 * A range of a line in a file that a person can open, or a file as a whole.
 *
 * @param line counted from 1; 0 for a whole file
 * @param column counted from 1, in the code points of {@code lineText}
 * @param endColumn the column after the item that starts there
 * @param lineText the whole line, without its ending
 */
public record Location(String file, int line, int column, int endColumn, String lineText) {
    public static Location wholeFile(String file) {
        return new Location(file, 0, 0, 0, "");
    }

    /** The text of the range. */
    public String item() {
        return lineText.codePoints()
                .skip(Math.max(0, column - 1))
                .limit(Math.max(0, endColumn - column))
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    public boolean isWholeFile() {
        return line == 0;
    }
}
