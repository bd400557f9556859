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
 * which {@link #restore} takes them back: the byte 0xc3 passes through the parser as U+E0C3.
 */
final class YamlText {
    private static final char PRIVATE_RANGE = '\ue000';
    private static final int BYTE_VALUES = 256;

    private final String prepared;
    private final List<Integer> cuts;

    /** From an index on, the number of bytes that were dropped before it. */
    private final NavigableMap<Integer, Integer> shifts = new TreeMap<>();

    YamlText(Bytes source) {
        byte[] bytes = source.asArray();
        char[] text = new char[bytes.length];
        for (int i = 0; i < text.length; i++) {
            int b = bytes[i] & 0xff;
            boolean plain = (b >= ' ' && b <= '~') || b == '\n' || b == '\r' || b == '\t';
            text[i] = (char) (plain ? b : PRIVATE_RANGE + b);
        }
        YamlComments comments = YamlComments.removeFrom(text);
        this.cuts = comments.cuts;
        this.prepared = comments.dropped.isEmpty() ? new String(text) : without(comments.dropped, text);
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
        Map.Entry<Integer, Integer> shift = shifts.isEmpty() ? null : shifts.floorEntry(index);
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

    /**
     * The text of a scalar in double quotes, which lies between two indexes. There an escape can give a character of the
     * private range too, and only the source tells it from a byte that was moved.
     */
    String restoreQuoted(String parsed, int start, int end) {
        BitSet escaped = new BitSet();
        int rank = 0;
        for (int at = prepared.indexOf('"', start); at < end; at++) {
            if (prepared.charAt(at) == '\\') {
                char letter = prepared.charAt(++at);
                int digits = letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
                if (digits > 0 && isPrivate(Integer.parseInt(prepared, at + 1, at + 1 + digits, 16))) {
                    escaped.set(rank++);
                }
            } else if (isPrivate(prepared.charAt(at))) {
                rank++;
            }
        }
        return restore(parsed, escaped);
    }

    /** The text of anything else that the parser gives. */
    static String restore(String parsed) {
        return restore(parsed, new BitSet(0));
    }

    private static boolean isPrivate(int c) {
        return c >= PRIVATE_RANGE && c < PRIVATE_RANGE + BYTE_VALUES;
    }

    /** The set tells which characters of the private range, counted from 0, came from escapes. */
    private static String restore(String parsed, BitSet escaped) {
        int ascii = 0;
        while (ascii < parsed.length() && parsed.charAt(ascii) < 0x80) {
            ascii++;
        }
        if (ascii == parsed.length()) {
            return parsed;
        }
        ByteSink bytes = new ByteSink(parsed.length());
        int rank = 0;
        for (int i = 0; i < parsed.length(); i = parsed.offsetByCodePoints(i, 1)) {
            int c = parsed.codePointAt(i);
            if (isPrivate(c) && !escaped.get(rank++)) {
                bytes.u8(c - PRIVATE_RANGE);
            } else if (Character.getType(c) == Character.SURROGATE) {
                // In our own strings, half a pair stands for one byte. LLVM encodes it like any character.
                bytes.u8(0xe0 | c >> 12).u8(0x80 | (c >> 6 & 0x3f)).u8(0x80 | (c & 0x3f));
            } else {
                bytes.bytes(Bytes.of(Character.toString(c)));
            }
        }
        return bytes.toBytes().text();
    }
}
