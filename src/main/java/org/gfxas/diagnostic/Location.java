package org.gfxas.diagnostic;

/**
 * A place in a file that a person can open.
 *
 * @param line counted from 1
 * @param column counted from 1, in the code points of {@code lineText}
 * @param lineText the whole line, without its ending
 */
public record Location(String file, int line, int column, String lineText) {}
