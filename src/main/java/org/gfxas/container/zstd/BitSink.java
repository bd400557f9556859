package org.gfxas.container.zstd;

import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;

/** Collects bits, from the lowest of each byte up. */
final class BitSink {
    private final ByteSink bytes = new ByteSink();
    private long pending;
    private int pendingBits;

    /** The low {@code count} bits of the value. */
    void add(int value, int count) {
        pending |= (value & ((1L << count) - 1)) << pendingBits;
        for (pendingBits += count; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
            bytes.u8((int) pending);
            pending >>>= Byte.SIZE;
        }
    }

    Bytes toBytes() {
        add(0, -pendingBits & (Byte.SIZE - 1));
        return bytes.toBytes();
    }

    /** A stream that is read from its end marks that with a 1. */
    Bytes toBackwardStream() {
        add(1, 1);
        return toBytes();
    }
}
