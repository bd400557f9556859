package org.gfxas.isa;

/**
 * A modifier as one form takes it.
 *
 * @param id the same for all forms of a set, and below 64, so that a {@code long} holds a set of modifiers
 * @param rank modifiers are written in rising order of this
 * @param group the {@link NameGroup} that has the allowed values, or "" if the range tells
 * @param elements for a list of bits, which bit of the field each element sets; or {@link #IGNORED} or {@link #ZERO}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read for every instruction.
public record Modifier(
        String name, int id, Field field, int rank, Range range, String group, int[] elements, boolean alwaysPrinted) {
    public static final int IGNORED = -1;
    public static final int ZERO = -2;
    /** In place of a group: the value may be written as {@code swizzle(...)}. */
    public static final String SWIZZLE = "swizzle";
    /** In place of a group: llvm-mc takes the flag, though the form has no bit for it. */
    public static final String DROPPED = "dropped";
}
