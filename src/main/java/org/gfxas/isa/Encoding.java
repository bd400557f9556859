package org.gfxas.isa;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A layout of words: of a kind of instruction, or of the inside of an operand such as {@code hwreg(...)}.
 *
 * @param mask with {@code match}, the bits that tell the encoding from others; as long as the encoding
 * @param fields in the order of their declaration
 * @param sizingFields by {@link SizingField}; null for one that it lacks
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read for every instruction.
public record Encoding(
        String name,
        Half half,
        int[] mask,
        int[] match,
        Map<String, Field> fields,
        @Nullable Field[] sizingFields) {
    /** The most words that an instruction has, with its literal or its list of addresses. */
    public static final int MOST_WORDS = 5;

    /** Which half of a dual instruction the encoding holds. */
    public enum Half {
        NEITHER,
        X,
        Y
    }

    static Encoding of(String name, Half half, int[] mask, int[] match, Map<String, Field> fields) {
        SizingField[] all = SizingField.values();
        Field[] found = new Field[all.length];
        for (int i = 0; i < all.length; i++) {
            found[i] = fields.get(all[i].text);
        }
        return new Encoding(name, half, mask, match, Collections.unmodifiableMap(fields), found);
    }

    public int words() {
        return mask.length;
    }

    public @Nullable Field field(String fieldName) {
        return fields.get(fieldName);
    }

    /** A field that the encoding is known to have. */
    public Field require(String fieldName) {
        return Objects.requireNonNull(fields.get(fieldName), fieldName);
    }

    /** A field's value; 0 if the encoding lacks it. */
    public int read(String fieldName, int[] words) {
        Field field = fields.get(fieldName);
        return field == null ? 0 : field.get(words);
    }

    @Nullable
    Field field(SizingField which) {
        return sizingFields[which.ordinal()];
    }

    int read(SizingField which, int[] words) {
        Field field = field(which);
        return field == null ? 0 : field.get(words);
    }

    /** The field for an entry of a list of image addresses. */
    public @Nullable Field addressField(int index) {
        return fields.get(index == 0 ? "vaddr" : "vaddr" + index);
    }

    /** The most entries that a list of image addresses can have. */
    public int addressFields() {
        int count = 0;
        while (addressField(count) != null) {
            count++;
        }
        return count;
    }
}
