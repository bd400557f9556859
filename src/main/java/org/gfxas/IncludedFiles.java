package org.gfxas;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.gfxas.assemble.source.FileLoader;

/** Reads what sources include, starting from a working folder. */
record IncludedFiles(Path folder, IncludeReader reader) implements FileLoader {
    @Override
    public Optional<byte[]> load(String path) throws IOException {
        try {
            Optional<Input> file = reader.read(folder.resolve(path));
            return file.isPresent() ? Optional.of(file.get().content()) : Optional.empty();
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
    }
}
