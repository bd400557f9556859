package org.gfxas.check.flow;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Decoded;
import org.jspecify.annotations.Nullable;

/**
 * Instructions that differ only in their operands, signs and offsets. For each code that the decoder has met in an
 * operand's field, it remembers that value's part of the {@link Footprint}.
 */
final class Shape {
    static final int MOST_WORDS = 3;

    /** Modifiers this wide are offsets and lane patterns, which decide neither the form nor an operand's width. */
    private static final int FREE_MODIFIER_BITS = 8;
    /** Few instructions have more fields, and a loop whose length varies costs more than reading one in vain. */
    private static final int USUAL_SLOTS = 4;

    /** The next shape in a bucket of the cache. */
    final @Nullable Shape next;

    private final Form form;
    private final long mask;
    private final long match;
    private final int thirdMask;
    private final int thirdMatch;
    private final Slot[] slots;

    Shape(Decoded example, int[] code, int word, @Nullable Shape next) {
        this.next = next;
        form = example.form();
        int[] fixed = fixedBits(example);
        mask = pair(fixed, 0);
        match = pair(code, word) & mask;
        thirdMask = fixed[2];
        thirdMatch = code[word + 2] & thirdMask;
        List<Slot> found = new ArrayList<>();
        for (int value = 0; value < example.valueCount(); value++) {
            Field field = registerField(example, value);
            if (field != null) {
                found.add(new Slot(value, field.low(), field.width()));
            }
        }
        while (found.size() < USUAL_SLOTS) {
            found.add(new Slot(Slot.NO_VALUE, 0, 0));
        }
        slots = found.toArray(new Slot[0]);
    }

    /** Whether each value is told by one field alone, and the words cannot be the start of a longer instruction. */
    static boolean suits(Decoded instruction) {
        Form form = instruction.form();
        boolean suits = instruction.isRegular()
                && !form.is(Trait.RELATIVE)
                && form.encoding().words() <= MOST_WORDS
                && !form.instruction().mnemonic().contains("_ld_scale")
                && form.encoding().field("vaddr1") == null;
        for (int value = 0; value < instruction.valueCount(); value++) {
            Field field = registerField(instruction, value);
            suits &= field == null || field.rest() == null;
        }
        return suits;
    }

    /** Two words as one number. */
    static long pair(int[] words, int first) {
        return (long) words[first + 1] << Integer.SIZE | words[first] & 0xffffffffL;
    }

    /** The footprint of the instruction at a word; 0 if it has another shape, or a code that has not been met. */
    long footprint(int[] code, int word, long firstTwo) {
        if ((firstTwo & mask) != match || (code[word + 2] & thirdMask) != thirdMatch) {
            return 0;
        }
        Slot[] all = slots;
        long a = all[0].part(code, word);
        long b = all[1].part(code, word);
        long c = all[2].part(code, word);
        long d = all[3].part(code, word);
        long known = a & b & c & d;
        long footprint = Footprint.union(Footprint.union(a, b), Footprint.union(c, d));
        for (int i = USUAL_SLOTS; i < all.length; i++) {
            long part = all[i].part(code, word);
            known &= part;
            footprint = Footprint.union(footprint, part);
        }
        return known == 0 ? 0 : footprint;
    }

    /** Remembers the instruction's codes, and returns true, if it has this shape. */
    @SuppressWarnings("ReferenceEquality") // A decoder hands out one object for each form.
    boolean learn(Decoded instruction, int[] code, int word, int sgprLimit) {
        if (instruction.form() != form
                || (pair(code, word) & mask) != match
                || (code[word + 2] & thirdMask) != thirdMatch) {
            return false;
        }
        long ofForm = Footprint.ofForm(instruction);
        long common = ofForm;
        for (int value = 0; value < instruction.valueCount(); value++) {
            if (registerField(instruction, value) == null) {
                common = Footprint.union(common, Footprint.ofValue(instruction, value, ofForm, sgprLimit));
            }
        }
        for (Slot slot : slots) {
            long part = slot.value == Slot.NO_VALUE
                    ? common
                    : Footprint.ofValue(instruction, slot.value, ofForm, sgprLimit);
            slot.remember(code, word, Footprint.union(common, part));
        }
        return true;
    }

    /** Sets the bits of a field. */
    static void cover(@Nullable Field field, int[] words) {
        for (Field piece = field; piece != null; piece = piece.rest()) {
            words[piece.low() / Integer.SIZE] |= (1 << piece.width()) - 1 << piece.low();
        }
    }

    private static @Nullable Field registerField(Decoded instruction, int value) {
        Operand operand = instruction.operand(value);
        return operand.syntax() == Syntax.VALUE ? operand.field() : null;
    }

    private static int[] fixedBits(Decoded example) {
        int[] free = new int[Encoding.MOST_WORDS];
        for (int value = 0; value < example.valueCount(); value++) {
            Operand operand = example.operand(value);
            cover(operand.field(), free);
            for (int bit : new int[] {operand.flag(Operand.Flag.NEG), operand.flag(Operand.Flag.ABS)}) {
                free[Math.max(bit, 0) / Integer.SIZE] |= bit < 0 ? 0 : 1 << bit;
            }
        }
        for (Modifier modifier : example.form().modifiers()) {
            cover(modifier.field().totalWidth() >= FREE_MODIFIER_BITS ? modifier.field() : null, free);
        }
        Field firstDestination =
                example.secondForm() == null ? null : example.operand(0).field();
        if (firstDestination != null) {
            // Its lowest bit also decides that of the second destination.
            free[firstDestination.low() / Integer.SIZE] &= ~(1 << firstDestination.low());
        }
        int[] fixed = new int[MOST_WORDS];
        for (int i = 0; i < example.form().encoding().words(); i++) {
            fixed[i] = ~free[i];
        }
        return fixed;
    }

    /** The field of one value, and the part that each code in it gives; 0 for a code that has not been met. */
    private static final class Slot {
        static final int NO_VALUE = -1;

        final int value;
        private final int word;
        private final int shift;
        private final int mask;
        private final long[] parts;

        Slot(int value, int low, int width) {
            this.value = value;
            word = low / Integer.SIZE;
            shift = low % Integer.SIZE;
            mask = (1 << width) - 1;
            parts = new long[1 << width];
        }

        long part(int[] code, int start) {
            return parts[code[start + word] >>> shift & mask];
        }

        void remember(int[] code, int start, long part) {
            parts[code[start + word] >>> shift & mask] = part;
        }
    }
}
