package org.gfxas.isa;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a value that an instruction holds whole but the hardware reads only in part. {@code s_wait_loadcnt 64} has
 * room for 16 bits, of which 6 are read, so it waits for 0. The rules need only the words, so they serve sources and
 * binaries alike. effects.tbl says which rule holds for which instruction.
 */
public final class IgnoredBits {
    /** An instruction that has none of these is read whole. */
    public static final long TRAITS = Trait.WAITS.bit()
            | Trait.IDLES.bit()
            | Trait.WORD_OFFSET.bit()
            | Trait.HALF_WORD_OFFSET.bit()
            | Trait.NO_NEGATED_FACTORS.bit();

    private static final String OFFSET = "offset";
    private static final int FACTORS = 0b11;

    private IgnoredBits() {}

    /** The message for an instruction's words; null if the hardware reads all that they say. */
    public static @Nullable String find(Form form, int[] words) {
        if ((form.traits() & TRAITS) == 0) {
            return null;
        }
        Encoding layout = form.instruction().operandLayout();
        if (layout != null) {
            return inCounts(form, layout, words);
        }
        return form.is(Trait.NO_NEGATED_FACTORS) ? inNegations(form, words) : inOffset(form, words);
    }

    /** Each count has the room up to the next one, or up to the top of the operand. */
    private static @Nullable String inCounts(Form form, Encoding layout, int[] words) {
        Field operand = Objects.requireNonNull(form.operands()[form.operands().length - 1].field());
        int unread = operand.get(words);
        for (Field count : layout.fields().values()) {
            int written = unread >>> count.low();
            unread &= (1 << count.low()) - 1;
            int most = (1 << count.width()) - 1;
            // A wait for the highest value is no wait, as one for more would be.
            boolean noWait = form.is(Trait.WAITS) && (written & most) == most;
            if (written > most && !noWait) {
                return "the hardware reads only " + count.width() + " bits of the " + count.name() + " of "
                        + form.instruction().mnemonic() + ", so " + written + " acts as " + (written & most)
                        + "; the largest that works is " + most
                        + (form.is(Trait.IDLES) ? ", so write more than one" : "");
            }
        }
        return null;
    }

    private static @Nullable String inOffset(Form form, int[] words) {
        int step = form.is(Trait.WORD_OFFSET) ? Integer.BYTES : Short.BYTES;
        Operand last = form.operands()[form.operands().length - 1];
        Field field = last.field();
        if (last.syntax() == Syntax.HEX && field != null) {
            return inOffset(form, field, last.range(), step, words);
        }
        for (Modifier modifier : form.modifiers()) {
            if (modifier.name().equals(OFFSET) && !form.is(Trait.SUMS_OFFSETS)) {
                return inOffset(form, modifier.field(), modifier.range(), step, words);
            }
        }
        return null;
    }

    private static @Nullable String inOffset(Form form, Field field, Range range, int step, int[] words) {
        if (field.get(words) % step == 0) {
            return null;
        }
        long offset = field.signed(field.get(words), range);
        return "the hardware reads the offset of " + form.instruction().mnemonic() + " without its "
                + (step == Short.BYTES ? "lowest bit" : "two low bits") + ", so " + offset + " acts as "
                + (offset & -step) + "; the offset counts bytes, and must be a multiple of " + step;
    }

    private static @Nullable String inNegations(Form form, int[] words) {
        for (Modifier modifier : form.modifiers()) {
            if (modifier.name().startsWith("neg_") && (modifier.field().get(words) & FACTORS) != 0) {
                return "the first two elements of " + modifier.name() + " are reserved in "
                        + form.instruction().mnemonic()
                        + ", so A and B are not negated; make them 0, and negate the matrix beforehand";
            }
        }
        return null;
    }
}
