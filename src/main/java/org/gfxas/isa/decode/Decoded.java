package org.gfxas.isa.decode;

import java.util.Objects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.IgnoredBits;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * One decoded instruction. The decoder refills the same object for each.
 *
 * <p>Its <em>values</em> are its operands in the order in which they are written. Each entry of a list of addresses is
 * a value, and the second half of a dual instruction follows the first.
 */
public final class Decoded {
    private static final int MOST_VALUES = 20;

    final int[] words = new int[Encoding.MOST_WORDS];
    final Operand[] operands = new Operand[MOST_VALUES];
    final int[] kinds = new int[MOST_VALUES];
    final int[] codes = new int[MOST_VALUES];
    final int[] widths = new int[MOST_VALUES];

    @Nullable
    Form form;

    @Nullable
    Form secondForm;

    int count;
    int secondStart;
    /** The words before the literal. */
    int ownWords;

    int literalWords;
    /** How far the words are from what the form would give: 0 if they are not. */
    int flaws;

    Decoded() {}

    public Form form() {
        return Objects.requireNonNull(form);
    }

    /** The second half of a dual instruction. */
    public @Nullable Form secondForm() {
        return secondForm;
    }

    /** In bytes, with the literal. */
    public int size() {
        return (ownWords + literalWords) * Integer.BYTES;
    }

    /** False if a bit is set that the form has no use for, or an operand is one that it does not take. */
    public boolean isRegular() {
        return flaws == 0;
    }

    /** See {@link IgnoredBits#find}. */
    public @Nullable String ignoredBits() {
        return IgnoredBits.find(form(), words);
    }

    public int valueCount() {
        return count;
    }

    public Operand operand(int value) {
        return operands[value];
    }

    /** The value whose operand lies in this field, or -1. */
    public int find(String field) {
        for (int value = 0; value < count; value++) {
            Field home = operands[value].field();
            if (home != null && home.name().equals(field)) {
                return value;
            }
        }
        return -1;
    }

    /** The bit of the value's {@link OperandKind}; 0 for a number, a label or a code that means nothing. */
    public int kind(int value) {
        return kinds[value];
    }

    /** A register's or constant's operand code, or the bits of any other operand's field. */
    public int code(int value) {
        return codes[value];
    }

    /** How many registers the value covers. */
    public int width(int value) {
        return widths[value];
    }

    /** Whether the bit that a flag of the value's operand has is set. */
    public boolean has(int value, Operand.Flag flag) {
        int bit = operands[value].flag(flag);
        return bit >= 0 && (words[bit >> 5] >>> bit & 1) != 0;
    }

    /** A number or a branch's count of words, with its sign; an inline integer; or the bits of a literal. */
    public long number(int value) {
        Operand operand = operands[value];
        Field field = operand.field();
        if (kinds[value] == OperandKind.INLINE.bit()) {
            return InlineConstants.integer(codes[value]);
        }
        if (field == null || kinds[value] == OperandKind.LITERAL.bit()) {
            return literal();
        }
        return operand.syntax() == Syntax.BRANCH ? (short) codes[value] : field.signed(codes[value], operand.range());
    }

    /** The literal's bits, not sign-extended. */
    public long literal() {
        long low = literalWords > 0 ? Integer.toUnsignedLong(words[ownWords]) : 0;
        return literalWords > 1 ? low | (long) words[ownWords + 1] << Integer.SIZE : low;
    }

    /** In bytes: 0, 4 or 8. The literal ends the instruction. */
    public int literalSize() {
        return literalWords * Integer.BYTES;
    }

    /** A modifier's value, with its sign; 0 if the form lacks it. */
    public long modifier(String name) {
        for (Modifier modifier : form().modifiers()) {
            if (modifier.name().equals(name)) {
                return modifier(modifier);
            }
        }
        return 0;
    }

    long modifier(Modifier modifier) {
        return modifier.field().signed(modifier.field().get(words), modifier.range());
    }
}
