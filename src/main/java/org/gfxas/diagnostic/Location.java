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
        int[] characters = lineText.codePoints().toArray();
        int end = Math.max(0, Math.min(endColumn - 1, characters.length));
        int start = Math.max(0, Math.min(column - 1, end));
        return new String(characters, start, end - start);
    }

    /** {@code file:line:column}. As a key it spares a build with warnings the slow start of a record's hash. */
    public String start() {
        return file + ":" + line + ":" + column;
    }

    public boolean isWholeFile() {
        return line == 0;
    }
}
