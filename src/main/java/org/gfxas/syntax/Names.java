package org.gfxas.syntax;

import java.util.Arrays;
import org.gfxas.text.Utf8;

/**
 * Gives each distinct name of one assembly a small number, counting from 0. Every layer keeps what it knows of a name
 * in an array of its own under that number, so a name is hashed once, as it is scanned.
 */
public final class Names {
    private static final int FIRST_CAPACITY = 1024;

    /** The hash is a number in base 257. With all other bytes equal, it holds this many last ones without loss. */
    private static final int BYTES_IN_HASH = 7;

    /** Open addressing; a slot holds a name's number plus one. */
    private int[] slots = new int[FIRST_CAPACITY * 4];

    private long[] hashes = new long[FIRST_CAPACITY];
    private byte[][] spellings = new byte[FIRST_CAPACITY][];
    private int count;

    /** The hash of a name with one more byte. */
    static long extend(long hash, byte next) {
        return hash * 257 + next;
    }

    public int intern(String name) {
        byte[] bytes = Utf8.encode(name);
        return intern(bytes, 0, bytes.length);
    }

    public int intern(byte[] text, int start, int end) {
        long hash = 0;
        for (int i = start; i < end; i++) {
            hash = extend(hash, text[i]);
        }
        return intern(text, start, end, hash);
    }

    int intern(byte[] text, int start, int end, long hash) {
        int mask = slots.length - 1;
        for (int slot = spread(hash) & mask; slots[slot] != 0; slot = slot + 1 & mask) {
            int name = slots[slot] - 1;
            if (hashes[name] == hash && matches(spellings[name], text, start, end)) {
                return name;
            }
        }
        return add(Arrays.copyOfRange(text, start, end), hash);
    }

    public String text(int name) {
        return Utf8.decode(spellings[name]);
    }

    /** Whether the name starts with these ASCII characters. */
    public boolean startsWith(int name, String prefix) {
        byte[] spelling = spellings[name];
        int same = 0;
        while (same < prefix.length() && same < spelling.length && spelling[same] == prefix.charAt(same)) {
            same++;
        }
        return same == prefix.length();
    }

    /** One more than the highest number given out. */
    public int count() {
        return count;
    }

    /** Whether two names with the same hash are the same. */
    private static boolean matches(byte[] spelling, byte[] text, int start, int end) {
        if (spelling.length != end - start) {
            return false;
        }
        for (int i = 0; i < spelling.length - BYTES_IN_HASH; i++) {
            if (spelling[i] != text[start + i]) {
                return false;
            }
        }
        return true;
    }

    private int add(byte[] spelling, long hash) {
        if (count == hashes.length) {
            hashes = Arrays.copyOf(hashes, count * 2);
            spellings = Arrays.copyOf(spellings, count * 2);
            slots = new int[slots.length * 2];
            for (int name = 0; name < count; name++) {
                place(name);
            }
        }
        hashes[count] = hash;
        spellings[count] = spelling;
        place(count);
        return count++;
    }

    private void place(int name) {
        int mask = slots.length - 1;
        int slot = spread(hashes[name]) & mask;
        while (slots[slot] != 0) {
            slot = slot + 1 & mask;
        }
        slots[slot] = name + 1;
    }

    private static int spread(long hash) {
        return (int) (hash * 0x9e3779b97f4a7c15L >>> 36);
    }
}
