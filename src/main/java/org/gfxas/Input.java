package org.gfxas;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.gfxas.container.ByteRange;
import org.gfxas.driver.InputFile;
import org.gfxas.text.Utf8;

/**
 * An assembly source, a relocatable object, a code object, or a container of those. The content tells which; the name is
 * for messages.
 */
public final class Input {
    private static final int LARGEST = ByteRange.MOST_AT_ONCE;
    private static final int CHUNK = 1 << 16;

    final InputFile file;

    private Input(String name, byte[] content) {
        this(InputFile.of(Objects.requireNonNull(name), content));
    }

    Input(InputFile file) {
        this.file = file;
    }

    /** Returns a source with this text. */
    public static Input of(String name, String text) {
        return new Input(name, Utf8.encode(text));
    }

    /** Returns an input with a copy of these bytes. */
    public static Input of(String name, byte[] content) {
        return new Input(name, content.clone());
    }

    /**
     * Reads a file, and names the input by its path.
     *
     * @throws IOException if the file cannot be read, or is larger than 1 GiB
     */
    public static Input read(Path file) throws IOException {
        // FileInputStream starts sooner than a channel, but knows only the default file system.
        try (InputStream stream = file.getFileSystem().equals(FileSystems.getDefault())
                ? new FileInputStream(file.toFile())
                : Files.newInputStream(file)) {
            return read(file.toString(), stream);
        }
    }

    /**
     * Returns an input that reads a file only as far and as late as an operation needs it, so a container may be of any
     * size. The file must not change in between. There is nothing to close. Only such an input leads from a
     * split library to the {@code .kpack} files that it names.
     *
     * @param name what messages call it
     * @throws IOException if the file cannot be read, or is no container and larger than 1 GiB
     */
    public static Input open(String name, Path file) throws IOException {
        File plain = file.getFileSystem().equals(FileSystems.getDefault()) ? file.toFile() : null;
        if (plain != null && plain.isFile() && plain.length() > 0) {
            return new Input(InputFile.open(Objects.requireNonNull(name), plain));
        }
        // A pipe can be read only once, and a file of the kernel tells no size.
        try (InputStream stream = plain != null ? new FileInputStream(plain) : Files.newInputStream(file)) {
            return read(name, stream);
        }
    }

    /**
     * Reads a stream to its end, and leaves it open.
     *
     * @throws IOException if the stream fails, or holds more than 1 GiB
     */
    public static Input read(String name, InputStream stream) throws IOException {
        // A file tells its size, so it is read into one array that is never copied.
        byte[] content = new byte[Math.min(LARGEST, Math.max(0, stream.available()))];
        int size = 0;
        while (true) {
            int count = size < content.length ? stream.read(content, size, Math.min(CHUNK, content.length - size)) : 0;
            size += Math.max(0, count);
            if (count > 0) {
                continue;
            }
            int next = count < 0 ? -1 : stream.read();
            if (next < 0) {
                return new Input(name, size == content.length ? content : Arrays.copyOf(content, size));
            }
            if (size == LARGEST) {
                throw new IOException("larger than the limit of 1 GiB");
            }
            content = Arrays.copyOf(content, Math.min(LARGEST, Math.max(CHUNK, 2 * size)));
            content[size++] = (byte) next;
        }
    }

    /** Returns the name that messages use. */
    public String name() {
        return file.name();
    }

    /** Tells whether this is an ELF file, an archive, an offload bundle or a kpack, rather than a source. */
    public boolean isBinary() {
        return file.isBinary();
    }

    /** Tells whether this is an offload bundle, a kpack, an archive or a file for a CPU, which {@link Gfxas#contents} looks into. */
    public boolean isContainer() {
        return file.kind().isContainer();
    }

    @Override
    public String toString() {
        return file.name();
    }
}
