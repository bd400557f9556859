package org.gfxas.isa.table;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Writes the format that {@code org.gfxas.isa.Image} reads. Equal records are stored once. */
final class ImageWriter {
    private static final int ENTRIES_IN_A_PAGE = 16;

    private final ByteArrayOutputStream records = new ByteArrayOutputStream();
    private final Map<String, Integer> offsets = new HashMap<>();
    private final Map<String, Integer> entries = new TreeMap<>();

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
        if (entries.put(key, record) != null) {
            throw new IllegalArgumentException("the tables define " + key + " twice");
        }
    }

    byte[] bytes() {
        List<String> keys = new ArrayList<>(entries.keySet());
        List<Integer> pages = new ArrayList<>();
        for (int first = 0; first < keys.size(); first += ENTRIES_IN_A_PAGE) {
            pages.add(add(page(keys.subList(first, Math.min(keys.size(), first + ENTRIES_IN_A_PAGE)))));
        }
        ByteBuffer image = ByteBuffer.allocate(Integer.BYTES * (pages.size() + 1) + records.size());
        image.putInt(pages.size());
        pages.forEach(image::putInt);
        return image.put(records.toByteArray()).array();
    }

    private Item page(List<String> keys) {
        Item page = new Item().number(keys.size());
        String lastKey = "";
        int lastRecord = 0;
        for (String key : keys) {
            int shared = Arrays.mismatch(key.toCharArray(), lastKey.toCharArray());
            int record = Objects.requireNonNull(entries.get(key));
            page.number(shared).text(key.substring(shared)).number(record - lastRecord);
            lastKey = key;
            lastRecord = record;
        }
        return page;
    }
}
