package org.gfxas.isa.decode;

import java.util.Objects;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.Implicit;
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
    public static final int MOST_VALUES = 20;

    final int[] words = new int[Encoding.MOST_WORDS];
    final int[] accesses = new int[MOST_VALUES];

    @Nullable
    Form form;

    @Nullable
    Form secondForm;

    long effects;
    int count;
    int secondStart;

    /** The operand that is a list of addresses, and how many more values than one it has. */
    int list;

    int moreInList;
    /** The words before the literal. */
    int ownWords;

    int literalWords;
    /** How far the words are from what the form would give: 0 if they are not. */
    int flaws;

    /** Those of the flaws that are only bits which the form does not use. */
    int strayBits;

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

    /** False if an operand is one that the form does not take. Bits that it has no use for may be set: the hardware ignores them. */
    public boolean isUnderstood() {
        return flaws == strayBits;
    }

    /** Its {@link Effects}, as its modifiers decide them. */
    public long effects() {
        return effects;
    }

    /** The {@link Implicit} registers that it writes, as bits. */
    public int implicitWrites() {
        return Effects.writes(effects);
    }

    public int valueCount() {
        return count;
    }

    public Operand operand(int value) {
        if (secondForm != null && value >= secondStart) {
            return secondForm.operands()[value - secondStart];
        }
        return form().operands()[value <= list ? value : Math.max(list, value - moreInList)];
    }

    /** The {@link Access} of a value. */
    public int access(int value) {
        return accesses[value];
    }

    /** The bit of the value's {@link OperandKind}; 0 for a number, a label or a code that means nothing. */
    public int kind(int value) {
        return Access.kind(accesses[value]);
    }

    /** A register's or constant's operand code, or the bits of any other operand's field. */
    public int code(int value) {
        Operand operand = operand(value);
        Field field = operand.field();
        if (kind(value) == 0 && field != null && operand.syntax() != Syntax.VALUE) {
            return field.get(words);
        }
        int first = Access.first(accesses[value]);
        return first < Access.FIRST_AGPR ? first : first - Access.FIRST_AGPR + Access.FIRST_VGPR;
    }

    /** How many registers the value covers. */
    public int width(int value) {
        return Access.count(accesses[value]);
    }

    /** Whether the bit that a flag of the value's operand has is set. */
    public boolean has(int value, Operand.Flag flag) {
        int bit = operand(value).flag(flag);
        return bit >= 0 && (words[bit >> 5] >>> bit & 1) != 0;
    }

    /** A number or a branch's count of words, with its sign; an inline integer; or the bits of a literal. */
    public long number(int value) {
        Operand operand = operand(value);
        Field field = operand.field();
        if (kind(value) == OperandKind.INLINE.bit()) {
            return InlineConstants.integer(code(value));
        }
        if (field == null || kind(value) == OperandKind.LITERAL.bit()) {
            return literal();
        }
        return operand.number(words, 0);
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
        return form().modifier(name, words);
    }

    long modifier(Modifier modifier) {
        return modifier.field().signed(modifier.field().get(words), modifier.range());
    }
}
