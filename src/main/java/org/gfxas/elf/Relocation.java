package org.gfxas.elf;

/**
 * A place whose value depends on where a symbol ends up.
 *
 * @param offset from the start of the section that holds the relocation
 * @param symbol an index into the file's symbols, or {@link #NO_SYMBOL}
 */
public record Relocation(long offset, RelocationType type, int symbol, long addend) {
    public static final int NO_SYMBOL = -1;

    /** The size in bytes of an encoded relocation with an addend. */
    public static final int SIZE = 24;
}
