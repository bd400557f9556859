package org.gfxas.container;

import java.io.IOException;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.jspecify.annotations.Nullable;

/**
 * Holds the compressed bundle of a file that was last inflated. All of them together may not fit in the heap, and their
 * entries are nearly always read in order.
 */
final class InflationCache {
    /** Code for many similar targets packs well, but nowhere near as well as this. A table of zeros does. */
    private static final int MOST_RATIO = 1000;

    private long allowance;
    private @Nullable ByteRange last;
    private Bytes plain = Bytes.EMPTY;

    private record Inflating(InflationCache memory, ByteRange stored) implements ByteRange.Storage {
        @Override
        public Bytes read(long offset, int count) throws IOException {
            // A view would keep the whole bundle alive.
            return Bytes.wrap(memory.plain(stored).slice((int) offset, count).toArray());
        }
    }

    InflationCache(long fileSize) {
        allowance = ByteRange.MOST_AT_ONCE + MOST_RATIO * fileSize;
    }

    /** Counts inflated bytes, so that a small file cannot take any amount of time. */
    synchronized void spend(ByteRange stored, long inflated) throws ElfFormatException {
        allowance -= inflated;
        if (allowance < 0) {
            throw new ElfFormatException(
                    stored.start(), "the compressed code inflates to far more than the file's size");
        }
    }

    /** Returns the plain bytes as a range that inflates them again when it has to. */
    synchronized ByteRange remember(ByteRange stored, Bytes inflated) throws ElfFormatException {
        spend(stored, inflated.length());
        last = stored;
        plain = inflated;
        return new ByteRange(new Inflating(this, stored), 0, inflated.length());
    }

    synchronized void forget() {
        last = null;
        plain = Bytes.EMPTY;
    }

    private synchronized Bytes plain(ByteRange stored) throws IOException {
        if (last == null || last.start() != stored.start()) {
            forget();
            try {
                plain = Compression.inflate(stored).plain();
            } catch (ElfFormatException e) {
                throw new IOException(e.getMessage(), e);
            }
            last = stored;
        }
        return plain;
    }
}
