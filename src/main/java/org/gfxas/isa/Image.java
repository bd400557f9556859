package org.gfxas.isa;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled table: a hash table from keys to records, which are read only when asked for.
 *
 * <p>The bytes start with the number of slots and the slots, each the offset of an entry or 0. An entry is its key and
 * the offset of its record. Offsets and slots have 4 bytes; numbers in records have 7 bits a byte, zigzag-signed.
 */
final class Image {
    private final byte[] bytes;
    private final int slots;

    Image(byte[] bytes) {
        this.bytes = bytes;
        this.slots = fixed(0);
    }

    static Image load(String name) {
        // The launcher's cache has copies, since opening a jar would add a tenth to a short run. It may be deleted at
        // any time.
        String folder = System.getProperty("gfxas.tables", "");
        File copy = new File(folder, name + ".bin");
        try (InputStream in = !folder.isEmpty() && copy.isFile()
                ? new FileInputStream(copy)
                : Image.class.getResourceAsStream(copy.getName())) {
            if (in == null) {
                throw new IllegalStateException("the instruction table " + name + " was not built");
            }
            return new Image(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Nullable
    ItemReader find(String key) {
        for (int slot = key.hashCode() & slots - 1; entry(slot) != 0; slot = slot + 1 & slots - 1) {
            ItemReader cursor = new ItemReader(entry(slot));
            if (cursor.text().equals(key)) {
                return cursor.follow();
            }
        }
        return null;
    }

    ItemReader get(String key) {
        ItemReader cursor = find(key);
        if (cursor == null) {
            throw new IllegalArgumentException("the instruction tables have no " + key);
        }
        return cursor;
    }

    /** The record with the number by which others refer to it. Records lie after the slots, and are counted from there. */
    ItemReader record(int number) {
        return new ItemReader(Integer.BYTES * (slots + 1) + number);
    }

    /** The rest of each key that starts with the prefix, in alphabetical order. */
    List<String> keys(String prefix) {
        List<String> keys = new ArrayList<>();
        for (int slot = 0; slot < slots; slot++) {
            String key = entry(slot) == 0 ? "" : new ItemReader(entry(slot)).text();
            if (key.startsWith(prefix)) {
                keys.add(key.substring(prefix.length()));
            }
        }
        keys.sort(null);
        return keys;
    }

    private int entry(int slot) {
        return fixed(Integer.BYTES * (slot + 1));
    }

    private int fixed(int at) {
        return bytes[at] << 24 | (bytes[at + 1] & 0xff) << 16 | (bytes[at + 2] & 0xff) << 8 | (bytes[at + 3] & 0xff);
    }

    /** Reads a record's items in the order in which they were written. */
    final class ItemReader {
        private int at;

        private ItemReader(int at) {
            this.at = at;
        }

        /** Tells records apart, for a cache. */
        int offset() {
            return at;
        }

        long wide() {
            long zigzag = 0;
            for (int shift = 0; true; shift += 7) {
                byte next = bytes[at++];
                zigzag |= (next & 0x7fL) << shift;
                if (next >= 0) {
                    return zigzag >>> 1 ^ -(zigzag & 1);
                }
            }
        }

        int number() {
            return (int) wide();
        }

        int[] numbers() {
            int[] numbers = new int[number()];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = number();
            }
            return numbers;
        }

        String text() {
            int length = number();
            at += length;
            return new String(bytes, at - length, length, StandardCharsets.ISO_8859_1);
        }

        List<String> texts() {
            String[] texts = new String[number()];
            for (int i = 0; i < texts.length; i++) {
                texts[i] = text();
            }
            return List.of(texts);
        }

        /** The record that this one refers to here. */
        ItemReader follow() {
            return record(number());
        }
    }
}
