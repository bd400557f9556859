package org.gfxas.container;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import org.gfxas.elf.Bytes;

/** A file that is opened for each read, so that nobody has to close it. */
public record FileStorage(File file, long length, long modified) implements ByteRange.Storage {
    /** Java copies each read through a buffer of its size. */
    private static final int READ_AT_ONCE = 1 << 16;

    public static ByteRange open(File file) {
        FileStorage storage = new FileStorage(file, file.length(), file.lastModified());
        return new ByteRange(storage, 0, storage.length);
    }

    @Override
    public Bytes read(long offset, int count) throws IOException {
        try (RandomAccessFile open = new RandomAccessFile(file, "r")) {
            if (open.length() != length || file.lastModified() != modified) {
                throw new IOException("it has changed since it was opened");
            }
            byte[] bytes = new byte[count];
            open.seek(offset);
            for (int done = 0; done < count; done += READ_AT_ONCE) {
                open.readFully(bytes, done, Math.min(READ_AT_ONCE, count - done));
            }
            return Bytes.wrap(bytes);
        }
    }
}
