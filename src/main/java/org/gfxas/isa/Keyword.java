package org.gfxas.isa;

/**
 * A word that gives a {@link Modifier} its value. modifiers.tbl explains the styles.
 *
 * @param written with {@code values}, the choices; a word or flag has its one value, and lanes their count.
 *     For a flag that {@link #negates}, the units that take it whether or not they have the bit.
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

    /** Whether it turns a flag off, as {@code noglc} does. */
    public boolean negates() {
        return style == Style.FLAG && values[0] == 0;
    }

    /** Whether every instruction of a unit takes it, since it asks for nothing. */
    public boolean isFreeIn(Unit unit) {
        for (int i = 0; negates() && i < written.length; i++) {
            if (written[i] == unit.ordinal()) {
                return true;
            }
        }
        return false;
    }

    public boolean standsAlone() {
        return style == Style.FLAG || style == Style.WORD;
    }
}
