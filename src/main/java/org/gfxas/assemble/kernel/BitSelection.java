package org.gfxas.assemble.kernel;

import java.util.Map;
import java.util.OptionalLong;
import org.gfxas.isa.Form;
import org.gfxas.isa.decode.Decoded;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction does that computes {@code (source >> shift) & mask} with constants.
 *
 * @param destination which of the instruction's values gets the result
 */
record BitSelection(int shift, long mask, int destination) {
    static final long ALL_BITS = 0xffffffffL;

    private static final int WIDTH_IN_OPERAND = 16;
    private static final int WIDTH_MASK = 0x7f;

    /** The operands after the destination. */
    private enum Sources {
        VALUE_AND_MASK,
        VALUE_SHIFT,
        SHIFT_VALUE,
        VALUE_SHIFT_WIDTH,
        /** The shift and the width are the halves of one operand. */
        VALUE_FIELD
    }

    private static final Map<String, Sources> BY_MNEMONIC = Map.of(
            "s_and_b32", Sources.VALUE_AND_MASK,
            "v_and_b32", Sources.VALUE_AND_MASK,
            "v_dual_and_b32", Sources.VALUE_AND_MASK,
            "v_and_or_b32", Sources.VALUE_AND_MASK,
            "s_lshr_b32", Sources.VALUE_SHIFT,
            "v_lshrrev_b32", Sources.SHIFT_VALUE,
            "v_dual_lshrrev_b32", Sources.SHIFT_VALUE,
            "v_bfe_u32", Sources.VALUE_SHIFT_WIDTH,
            "s_bfe_u32", Sources.VALUE_FIELD);

    /** Null unless the current instruction selects bits of that value. */
    static @Nullable BitSelection of(OperandTracker operands, int value) {
        Decoded decoded = operands.current();
        Form second = decoded.secondForm();
        int secondStart = decoded.form().operands().length;
        Form form = second != null && value >= secondStart ? second : decoded.form();
        int destination = second != null && value >= secondStart ? secondStart : 0;
        Sources sources = BY_MNEMONIC.get(form.instruction().mnemonic());
        int place = value - destination;
        boolean isSource = sources == Sources.VALUE_AND_MASK
                ? place == 1 || place == 2
                : place == (sources == Sources.SHIFT_VALUE ? 2 : 1);
        // SDWA moves parts of the operands about.
        if (sources == null || !isSource || form.encoding().field("src0_sel") != null) {
            return null;
        }
        OptionalLong other = operands.constant(place == 1 ? value + 1 : value - 1);
        OptionalLong width = sources == Sources.VALUE_SHIFT_WIDTH ? operands.constant(value + 2) : other;
        if (other.isEmpty() || width.isEmpty()) {
            return null;
        }
        int shift = (int) other.getAsLong() & Integer.SIZE - 1;
        return switch (sources) {
            case VALUE_AND_MASK -> new BitSelection(0, other.getAsLong() & ALL_BITS, destination);
            case VALUE_SHIFT, SHIFT_VALUE -> new BitSelection(shift, ALL_BITS, destination);
            case VALUE_SHIFT_WIDTH ->
                new BitSelection(shift, lowBits(width.getAsLong() & Integer.SIZE - 1), destination);
            case VALUE_FIELD ->
                new BitSelection(shift, lowBits(width.getAsLong() >> WIDTH_IN_OPERAND & WIDTH_MASK), destination);
        };
    }

    static long lowBits(long count) {
        return (1L << Math.min(count, Integer.SIZE)) - 1;
    }
}
