package org.gfxas.elf;

import java.util.Arrays;

/** Collects little-endian numbers, strings and bytes in an array that grows. */
public final class ByteSink {
    private byte[] array;
    private int size;

    public ByteSink() {
        this(64);
    }

    public ByteSink(int capacity) {
        array = new byte[capacity];
    }

    public int size() {
        return size;
    }

    public ByteSink u8(int value) {
        return number(value, 1);
    }

    public ByteSink u16(int value) {
        return number(value, 2);
    }

    public ByteSink u32(long value) {
        return number(value, 4);
    }

    public ByteSink u64(long value) {
        return number(value, 8);
    }

    /** The low {@code width} bytes of the value. */
    public ByteSink number(long value, int width) {
        patch(extend(width), value, width);
        return this;
    }

    public ByteSink uleb128(long value) {
        return leb128(value, false);
    }

    public ByteSink sleb128(long value) {
        return leb128(value, true);
    }

    public ByteSink bytes(Bytes bytes) {
        int at = extend(bytes.length());
        bytes.copyTo(array, at);
        return this;
    }

    /** The bytes of the text, then a zero. */
    public ByteSink string(String text) {
        return bytes(Bytes.of(text)).u8(0);
    }

    public ByteSink zeros(int count) {
        extend(count);
        return this;
    }

    /** Pads with zeros to a multiple of the alignment. */
    public ByteSink align(int alignment) {
        return zeros(Math.floorMod(-size, alignment));
    }

    /** Overwrites a number that was written before. */
    public void patch(int offset, long value, int width) {
        put(array, offset, value, width);
    }

    /** Writes the low {@code width} bytes of a value into any array. */
    public static void put(byte[] target, int offset, long value, int width) {
        for (int i = 0; i < width; i++) {
            target[offset + i] = (byte) (value >>> 8 * i);
        }
    }

    /** What was written, not copied: patch nothing afterwards. */
    public Bytes toBytes() {
        return Bytes.wrap(array, 0, size);
    }

    private ByteSink leb128(long value, boolean signed) {
        int length = Leb128.length(value, signed);
        int at = extend(length);
        Leb128.write(value, signed, array, at, length);
        return this;
    }

    private int extend(int count) {
        int at = size;
        size = Math.addExact(at, count);
        if (size > array.length) {
            array = Arrays.copyOf(array, Math.max(size, 2 * array.length));
        }
        return at;
    }
}
