package org.gfxas.elf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** A read-only view of part of an array, with little-endian access. Whoever wraps an array gives up changing it. */
public final class Bytes {
    public static final Bytes EMPTY = new Bytes(new byte[0], 0, 0);

    private final byte[] array;
    private final int start;
    private final int length;

    private Bytes(byte[] array, int start, int length) {
        this.array = array;
        this.start = start;
        this.length = length;
    }

    public static Bytes wrap(byte[] array) {
        return new Bytes(array, 0, array.length);
    }

    public static Bytes wrap(byte[] array, int start, int length) {
        Objects.checkFromIndexSize(start, length, array.length);
        return new Bytes(array, start, length);
    }

    public static Bytes of(String text) {
        return wrap(Utf8.encode(text));
    }

    public int length() {
        return length;
    }

    public Bytes slice(int offset, int count) {
        Objects.checkFromIndexSize(offset, count, length);
        return new Bytes(array, start + offset, count);
    }

    /** Whether the range, read as unsigned numbers, lies within these bytes. */
    public boolean holds(long offset, long count) {
        return offset >= 0 && count >= 0 && count <= length - offset;
    }

    public int u8(int offset) {
        return array[start + Objects.checkIndex(offset, length)] & 0xff;
    }

    public int u16(int offset) {
        return u8(offset) | u8(offset + 1) << 8;
    }

    public int i32(int offset) {
        int at = start + Objects.checkFromIndexSize(offset, Integer.BYTES, length);
        return array[at] & 0xff | (array[at + 1] & 0xff) << 8 | (array[at + 2] & 0xff) << 16 | array[at + 3] << 24;
    }

    public long u32(int offset) {
        return Integer.toUnsignedLong(i32(offset));
    }

    public long i64(int offset) {
        return u32(offset) | (long) i32(offset + 4) << 32;
    }

    /** The offset of the first zero byte at or after the offset, or -1. */
    public int indexOfZero(int offset) {
        for (int i = offset; i < length; i++) {
            if (array[start + i] == 0) {
                return i;
            }
        }
        return -1;
    }

    /** The text from which {@link #of} makes these bytes again. */
    public String text() {
        return Utf8.decode(array, start, length);
    }

    public void copyTo(byte[] target, int targetOffset) {
        System.arraycopy(array, start, target, targetOffset, length);
    }

    public byte[] toArray() {
        return Arrays.copyOfRange(array, start, start + length);
    }

    /** The array itself if these are all of its bytes, and else a copy. It must not be changed. */
    public byte[] asArray() {
        return length == array.length ? array : toArray();
    }

    /** Whether they begin with these ASCII characters. */
    public boolean startsWith(String prefix) {
        int same = 0;
        while (same < Math.min(length, prefix.length()) && array[start + same] == prefix.charAt(same)) {
            same++;
        }
        return same == prefix.length();
    }

    /** A read-only little-endian buffer over the same memory. */
    public ByteBuffer toBuffer() {
        return ByteBuffer.wrap(array, start, length).slice().asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes that
                && Arrays.equals(array, start, start + length, that.array, that.start, that.start + that.length);
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int i = start; i < start + length; i++) {
            hash = 31 * hash + array[i];
        }
        return hash;
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(array, start, start + length);
    }
}
