package org.gfxas.document;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;

/**
 * The lines of a source, made fit for a YAML parser. There is one {@code char} for each byte that is kept, so an index
 * leads back to a position. Bytes that YAML forbids or would read as UTF-8 move to a private range of Unicode, from
 * which {@link #restore} takes them back.
 */
final class YamlText {
    private static final char PRIVATE_RANGE = '\ue000';
    private static final int BYTE_VALUES = 256;

    private final String prepared;
    private final List<Integer> cuts;

    /** From an index on, the number of bytes that were dropped before it. */
    private final NavigableMap<Integer, Integer> shifts = new TreeMap<>();

    YamlText(Bytes source) {
        char[] text = new char[source.length()];
        for (int i = 0; i < text.length; i++) {
            int b = source.u8(i);
            boolean plain = (b >= ' ' && b <= '~') || b == '\n' || b == '\r' || b == '\t';
            text[i] = (char) (plain ? b : PRIVATE_RANGE + b);
        }
        YamlComments comments = YamlComments.removeFrom(text);
        this.cuts = comments.cuts;
        this.prepared = without(comments.dropped, text);
    }

    String prepared() {
        return prepared;
    }

    /** The offsets in the source at which a comment mark cut a line of a block scalar short. */
    List<Integer> cuts() {
        return cuts;
    }

    /** The offset in the source of an index in the prepared text. */
    int offset(int index) {
        Map.Entry<Integer, Integer> shift = shifts.floorEntry(index);
        return shift == null ? index : index + shift.getValue();
    }

    private String without(BitSet dropped, char[] text) {
        StringBuilder kept = new StringBuilder(text.length);
        int from = 0;
        for (int gap = dropped.nextSetBit(0); gap >= 0; gap = dropped.nextSetBit(from)) {
            kept.append(text, from, gap - from);
            from = dropped.nextClearBit(gap);
            shifts.put(kept.length(), from - kept.length());
        }
        return kept.append(text, from, text.length - from).toString();
    }

    /** The text of a parsed scalar. An escape such as {@code \xe9} stands for a character, not for a byte. */
    static String restore(String parsed) {
        int ascii = 0;
        while (ascii < parsed.length() && parsed.charAt(ascii) < 0x80) {
            ascii++;
        }
        if (ascii == parsed.length()) {
            return parsed;
        }
        ByteSink bytes = new ByteSink(parsed.length());
        for (int i = 0; i < parsed.length(); i = parsed.offsetByCodePoints(i, 1)) {
            int c = parsed.codePointAt(i);
            if (c >= PRIVATE_RANGE && c < PRIVATE_RANGE + BYTE_VALUES) {
                bytes.u8(c - PRIVATE_RANGE);
            } else {
                bytes.bytes(Bytes.of(Character.toString(c)));
            }
        }
        return bytes.toBytes().text();
    }
}
