package org.gfxas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.gfxas.assemble.source.FileLoader;

/** Reads what sources include, starting from a working folder. */
final class IncludedFiles implements FileLoader {
    private final Path folder;

    IncludedFiles(Path folder) {
        this.folder = folder;
    }

    @Override
    public Optional<byte[]> load(String path) throws IOException {
        Path file;
        try {
            file = folder.resolve(path);
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
        if (Files.isRegularFile(file)) {
            return Optional.of(Input.read(file).content());
        }
        if (!Files.exists(file) || Files.isDirectory(file)) {
            return Optional.empty();
        }
        // A device or a pipe might never end.
        throw new IOException("it is not a regular file");
    }
}
