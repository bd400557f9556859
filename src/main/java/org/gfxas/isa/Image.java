package org.gfxas.isa;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A compiled table: a map from keys to records, which are read only when asked for.
 *
 * <p>The keys are sorted, which compresses far better than a hash table, and cut into pages. The bytes start with the count
 * of the pages and the record number of each, in 4 bytes. A page is a count of entries, each of which tells how it differs
 * from the one before: after "instruction s_add" at record 90, "instruction s_and" at 97 is 15, "nd", 7. Numbers in records
 * have 7 bits a byte, zigzag-signed.
 */
final class Image {
    private final byte[] bytes;
    private final int pages;

    Image(byte[] bytes) {
        this.bytes = bytes;
        this.pages = fixed(0);
    }

    static Image load(String name) {
        // Class.getResourceAsStream would first search every module of the JDK.
        try (InputStream in = Image.class.getModule().getResourceAsStream("org/gfxas/isa/" + name + ".bin")) {
            return new Image(Objects.requireNonNull(in, "the instruction tables were not built")
                    .readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Nullable
    ItemReader find(String key) {
        // A short run does this in the interpreter some hundred times, so it makes no string.
        byte[] wanted = key.getBytes(StandardCharsets.UTF_8);
        ItemReader page = page(pageOf(wanted));
        int matched = 0;
        int record = 0;
        for (int left = page.number(); left > 0; left--) {
            int shared = page.number();
            int length = page.number();
            boolean goesOn = shared == matched;
            matched += goesOn ? common(page.at, length, wanted, matched) : 0;
            page.at += length;
            record += page.number();
            if (shared < matched && !goesOn) {
                return null;
            } else if (goesOn && matched == wanted.length && matched == shared + length) {
                return record(record);
            }
        }
        return null;
    }

    /** The last page whose first key does not come after this one. */
    private int pageOf(byte[] key) {
        int low = 0;
        for (int high = pages; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            ItemReader page = page(middle);
            // The count of entries, and the 0 of a key that shares nothing.
            page.number();
            page.number();
            int length = page.number();
            int same = common(page.at, length, key, 0);
            if (same == length || (same < key.length && bytes[page.at + same] < key[same])) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** In how many bytes a text of the image agrees with the rest of a key. */
    private int common(int at, int length, byte[] key, int from) {
        int same = 0;
        while (same < length && from + same < key.length && bytes[at + same] == key[from + same]) {
            same++;
        }
        return same;
    }

    ItemReader get(String key) {
        ItemReader cursor = find(key);
        if (cursor == null) {
            throw new IllegalArgumentException("the instruction tables have no " + key);
        }
        return cursor;
    }

    /** The record with the number by which others refer to it. Records lie after the list of pages, and are counted from there. */
    ItemReader record(int number) {
        return new ItemReader(Integer.BYTES * (pages + 1) + number);
    }

    /** The record of each key that starts with the prefix, by the rest of the key, in alphabetical order. */
    Map<String, ItemReader> recordsUnder(String prefix) {
        Map<String, ItemReader> found = new LinkedHashMap<>();
        for (int number = pageOf(prefix.getBytes(StandardCharsets.UTF_8)); number < pages; number++) {
            ItemReader page = page(number);
            String key = "";
            int record = 0;
            for (int left = page.number(); left > 0; left--) {
                key = key.substring(0, page.number()).concat(page.text());
                record += page.number();
                if (key.startsWith(prefix)) {
                    found.put(key.substring(prefix.length()), record(record));
                } else if (key.compareTo(prefix) > 0) {
                    return found;
                }
            }
        }
        return found;
    }

    private ItemReader page(int number) {
        return record(fixed(Integer.BYTES * (number + 1)));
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
