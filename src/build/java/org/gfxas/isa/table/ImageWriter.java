package org.gfxas.isa.table;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes the format that {@code org.gfxas.isa.Image} reads. Equal records are stored once. */
final class ImageWriter {
    private final ByteArrayOutputStream records = new ByteArrayOutputStream();
    private final Map<String, Integer> offsets = new HashMap<>();
    private final Map<String, Integer> entries = new LinkedHashMap<>();

    /** Stores a record, and returns the number by which others refer to it. */
    int add(Item item) {
        byte[] bytes = item.bytes();
        return offsets.computeIfAbsent(new String(bytes, StandardCharsets.ISO_8859_1), key -> {
            records.writeBytes(bytes);
            return records.size() - bytes.length;
        });
    }

    void put(String key, Item item) {
        put(key, add(item));
    }

    void put(String key, int record) {
        if (entries.put(key, add(new Item().text(key).number(record))) != null) {
            throw new IllegalArgumentException("the tables define " + key + " twice");
        }
    }

    byte[] bytes() {
        int[] slots = new int[Integer.highestOneBit(entries.size() * 3)];
        int start = Integer.BYTES * (slots.length + 1);
        entries.forEach((key, entry) -> {
            int slot = key.hashCode() & slots.length - 1;
            while (slots[slot] != 0) {
                slot = slot + 1 & slots.length - 1;
            }
            slots[slot] = start + entry;
        });
        ByteBuffer image = ByteBuffer.allocate(start + records.size()).putInt(slots.length);
        for (int slot : slots) {
            image.putInt(slot);
        }
        return image.put(records.toByteArray()).array();
    }
}
