package org.gfxas.diagnostic;

/**
 * A range of a line in a file that a person can open.
 *
 * @param line counted from 1
 * @param column counted from 1, in the code points of {@code lineText}
 * @param endColumn the column after the item that starts there
 * @param lineText the whole line, without its ending
 */
public record Location(String file, int line, int column, int endColumn, String lineText) {}
