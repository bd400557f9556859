package org.gfxas.container;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;

/**
 * A run of bytes that are read only when they are needed. They may lie in memory, in a file, or in a compressed bundle.
 *
 * @param start the offset in the storage
 */
public record ByteRange(Storage storage, long start, long length) {
    /** The most that is read in one piece. */
    public static final int MOST_AT_ONCE = 1 << 30;

    private static final int COPIED_AT_ONCE = 1 << 20;

    /** Any number of threads may read at once. */
    public interface Storage {
        Bytes read(long offset, int count) throws IOException;
    }

    private record InMemory(Bytes bytes) implements Storage {
        @Override
        public Bytes read(long offset, int count) {
            return bytes.slice((int) offset, count);
        }
    }

    private record Joined(List<ByteRange> pieces) implements Storage {
        @Override
        public Bytes read(long offset, int count) throws IOException {
            ByteSink out = new ByteSink(count);
            long skipped = offset;
            for (ByteRange piece : pieces) {
                if (skipped < piece.length && out.size() < count) {
                    out.bytes(piece.from(skipped).head((long) count - out.size()));
                }
                skipped = Math.max(0, skipped - piece.length);
            }
            return out.toBytes();
        }
    }

    public static ByteRange of(Bytes bytes) {
        return new ByteRange(new InMemory(bytes), 0, bytes.length());
    }

    /** Whether a part, read as unsigned numbers, lies within the range. */
    boolean holds(long offset, long count) {
        return offset >= 0 && count >= 0 && count <= length - offset;
    }

    ByteRange slice(long offset, long count) {
        Objects.checkFromIndexSize(offset, count, length);
        return new ByteRange(storage, start + offset, count);
    }

    ByteRange from(long offset) {
        return slice(offset, length - offset);
    }

    /** A view with other bytes, of any number, in the place of a part. */
    ByteRange overwritten(long offset, long count, Bytes other) {
        Joined joined = new Joined(List.of(slice(0, offset), of(other), from(offset + count)));
        return new ByteRange(joined, 0, length - count + other.length());
    }

    /** Reads a piece of each at a time. */
    public boolean hasSameBytes(ByteRange other) throws IOException {
        boolean same = length == other.length;
        for (long done = 0; same && done < length; done += MOST_AT_ONCE) {
            same = from(done).head(MOST_AT_ONCE).equals(other.from(done).head(MOST_AT_ONCE));
        }
        return same;
    }

    /** The first bytes, or all if there are fewer. */
    public Bytes head(long most) throws IOException {
        return slice(0, Math.min(most, length)).read();
    }

    public Bytes read() throws IOException {
        requireReadableAtOnce();
        return storage.read(start, (int) length);
    }

    public void requireReadableAtOnce() throws IOException {
        if (length > MOST_AT_ONCE) {
            throw new IOException("larger than the limit of 1 GiB");
        }
    }

    public void copyTo(OutputStream out) throws IOException {
        for (long done = 0; done < length; done += COPIED_AT_ONCE) {
            out.write(from(done).head(COPIED_AT_ONCE).asArray());
        }
    }
}
