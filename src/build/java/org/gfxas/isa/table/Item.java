package org.gfxas.isa.table;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import org.gfxas.isa.Field;
import org.gfxas.isa.Range;
import org.jspecify.annotations.Nullable;

/** One record of an image, being written. */
final class Item {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    Item number(long value) {
        long zigzag = value << 1 ^ value >> 63;
        for (; zigzag >>> 7 != 0; zigzag >>>= 7) {
            out.write((int) zigzag | 0x80);
        }
        out.write((int) zigzag);
        return this;
    }

    /** The image is built with the classes that read it, so ordinals cannot drift. */
    @SuppressWarnings("EnumOrdinal")
    Item constant(Enum<?> constant) {
        return number(constant.ordinal());
    }

    Item numbers(int... values) {
        number(values.length);
        for (int value : values) {
            number(value);
        }
        return this;
    }

    Item numbers(Collection<Integer> values) {
        return numbers(values.stream().mapToInt(Integer::intValue).toArray());
    }

    Item wideNumbers(long[] values) {
        number(values.length);
        for (long value : values) {
            number(value);
        }
        return this;
    }

    Item text(String text) {
        number(text.length());
        out.writeBytes(text.getBytes(StandardCharsets.ISO_8859_1));
        return this;
    }

    Item texts(Collection<String> texts) {
        number(texts.size());
        texts.forEach(this::text);
        return this;
    }

    Item field(Field field) {
        text(field.name())
                .number(field.low())
                .number(field.width())
                .number(field.shift())
                .number(field.bias());
        return optionalField(field.rest());
    }

    Item optionalField(@Nullable Field field) {
        return field == null ? number(0) : number(1).field(field);
    }

    Item range(Range range) {
        return number(range.low()).number(range.high()).number(range.tolerated());
    }

    byte[] bytes() {
        return out.toByteArray();
    }
}
