package org.gfxas.driver;

import java.io.File;
import java.io.IOException;
import org.gfxas.container.ByteRange;
import org.gfxas.container.Embedded;
import org.gfxas.container.FileKind;
import org.gfxas.container.FileStorage;
import org.gfxas.elf.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * An input, whose bytes nobody changes.
 *
 * @param name what messages call it
 * @param outerName the same for the file that holds it, or that it is
 * @param embedded where it lies, if it is part of a container
 */
public record InputFile(
        String name,
        String outerName,
        ByteRange bytes,
        FileKind kind,
        @Nullable Embedded embedded) {
    public static InputFile of(String name, byte[] content) {
        return new InputFile(name, name, ByteRange.of(Bytes.wrap(content)), FileKind.of(Bytes.wrap(content)), null);
    }

    /** Reads no more than tells its kind. */
    public static InputFile open(String name, File file) throws IOException {
        ByteRange bytes = FileStorage.open(file);
        FileKind kind = FileKind.of(bytes.head(FileKind.HEAD));
        if (!kind.isContainer()) {
            bytes.requireReadableAtOnce();
        }
        return new InputFile(name, name, bytes, kind, null);
    }

    public byte[] content() throws IOException {
        return bytes.read().asArray();
    }

    public boolean isBinary() {
        return kind != FileKind.OTHER;
    }

    /** What its container offers it for; "" unless it is an entry of a bundle or a kpack. */
    String offeredTarget() {
        return embedded == null ? "" : embedded.target();
    }
}
