package org.gfxas.elf;

import java.util.HashMap;
import java.util.Map;

/** Builds a string table in which each string stands once, in the order of first use. */
public final class StringTable {
    private final ByteSink bytes = new ByteSink();
    private final Map<String, Integer> offsets = new HashMap<>();

    /** A table as ELF wants it, with the empty string at offset zero. */
    public static StringTable forElf() {
        StringTable table = new StringTable();
        table.add("");
        return table;
    }

    /** The offset of the string, which is added if it is new. */
    public int add(String text) {
        Integer known = offsets.putIfAbsent(text, bytes.size());
        if (known != null) {
            return known;
        }
        int offset = bytes.size();
        bytes.string(text);
        return offset;
    }

    public Bytes toBytes() {
        return bytes.toBytes();
    }
}
