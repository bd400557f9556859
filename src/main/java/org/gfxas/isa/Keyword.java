package org.gfxas.isa;

/**
 * A word that gives a {@link Modifier} its value. modifiers.tbl explains the styles.
 *
 * @param written with {@code values}, the choices; a word or flag has its one value, and lanes their count
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Keyword(String text, int modifier, Style style, String group, int[] written, int[] values) {
    public enum Style {
        FLAG,
        WORD,
        NUMBER,
        MASK,
        BIT,
        CHOICE,
        NAME,
        INDEX,
        BITS,
        LANES,
        FORMAT
    }

    public boolean standsAlone() {
        return style == Style.FLAG || style == Style.WORD;
    }
}
