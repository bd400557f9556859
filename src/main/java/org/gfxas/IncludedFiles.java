package org.gfxas;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.gfxas.assemble.source.FileLoader;

/** Asks the reader for what sources include, starting from the working folder. */
record IncludedFiles(Path folder, IncludeReader reader) implements FileLoader {
    @Override
    public Optional<byte[]> load(String path) throws IOException {
        try {
            Optional<Input> input = reader.read(folder.resolve(path));
            return input.isPresent() ? Optional.of(input.get().file.content()) : Optional.empty();
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
    }
}
