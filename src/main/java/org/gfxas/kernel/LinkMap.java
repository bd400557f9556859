package org.gfxas.kernel;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Leads from a byte of a linked file to the input that it came from. So the linker copies no table of facts about bytes,
 * and only says where each input's bytes went:
 *
 * <pre>
 * .text+0x000 to 0x120    a.s, section 0, from offset 0
 * .text+0x200 to 0x280    b.s, section 0, from offset 0     so .text+0x208 is what b.s has at 8
 * </pre>
 *
 * @param <T> the kind of table that each file has
 */
final class LinkMap<T> {
    /** A file's table, and the {@link OffsetKey} of a byte in that file. */
    record Entry<T>(T table, long key) {}

    private record Range<T>(T table, long start, long size) {}

    private final NavigableMap<Long, Range<T>> ranges = new TreeMap<>();

    boolean isEmpty() {
        return ranges.isEmpty();
    }

    void add(long key, long size, T input, long inputKey) {
        ranges.put(key, new Range<>(input, inputKey, size));
    }

    /** A byte that came from no input is looked up in the file's own table. */
    Entry<T> resolve(T own, int section, long offset) {
        long key = OffsetKey.of(section, offset);
        Map.Entry<Long, Range<T>> last = ranges.floorEntry(key);
        if (last == null || key - last.getKey() >= last.getValue().size) {
            return new Entry<>(own, key);
        }
        return new Entry<>(last.getValue().table, last.getValue().start + key - last.getKey());
    }
}
