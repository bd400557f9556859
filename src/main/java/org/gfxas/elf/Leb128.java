package org.gfxas.elf;

/** Numbers of seven bits a byte, which can be padded to a length chosen earlier. */
public final class Leb128 {
    private static final int BITS = 7;

    private Leb128() {}

    public static int length(long value, boolean signed) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(signed && value < 0 ? ~value : value) + (signed ? 1 : 0);
        return Math.max(1, (bits + BITS - 1) / BITS);
    }

    public static void write(long value, boolean signed, byte[] target, int at, int length) {
        long rest = value;
        for (int i = 0; i < length; i++) {
            target[at + i] = (byte) ((rest & 0x7f) | (i < length - 1 ? 0x80 : 0));
            rest = signed ? rest >> BITS : rest >>> BITS;
        }
    }
}
