package org.gfxas.container;

import java.io.IOException;
import java.io.OutputStream;
import org.gfxas.container.OffloadBundle.BundledFile;
import org.gfxas.elf.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A file for a GPU inside a container: an entry of a bundle, or an object that an archive holds as it is.
 *
 * @param member the name of the archive's member that it lies in, or ""
 * @param seat null if it is that member itself
 */
public record Embedded(
        String member, ByteRange contents, @Nullable BundleSeat seat) {
    /**
     * Where an entry lies.
     *
     * @param number that of its bundle in the file, from 1
     * @param room the bytes that its bundle may take: its own, and the zeros after them
     * @param endsFile whether the bundle may grow past that
     */
    public record BundleSeat(int number, StoredBundle bundle, BundledFile entry, long room, boolean endsFile) {
        /** The change to the file that gives the entry other contents. */
        public Overwrite replace(Bytes contents) throws IOException {
            Bytes changed = bundle.with(entry, contents, endsFile ? Long.MAX_VALUE : room);
            long length = endsFile
                    ? changed.length()
                    : Math.max(changed.length(), bundle.stored().length());
            byte[] padded = new byte[Math.toIntExact(length)];
            changed.copyTo(padded, 0);
            long replaced = endsFile ? room : Math.min(room, length);
            return new Overwrite(
                    bundle.stored().start(), replaced, Bytes.wrap(padded), endsFile ? 0 : length - replaced);
        }
    }

    /**
     * Bytes in the place of so many others.
     *
     * @param excess how many of them do not fit
     */
    public record Overwrite(long offset, long replaced, Bytes bytes, long excess) {
        public void apply(ByteRange file, OutputStream out) throws IOException {
            file.slice(0, offset).copyTo(out);
            ByteRange.of(bytes).copyTo(out);
            file.from(offset + replaced).copyTo(out);
        }
    }
}
