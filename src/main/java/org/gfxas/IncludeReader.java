package org.gfxas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Supplies the files that {@code .include} and {@code .incbin} name. One of your own can serve them from memory, or keep
 * a source away from files that it should not see. It may be called from several threads at once.
 */
@FunctionalInterface
public interface IncludeReader {
    /** The default, which reads any regular file that the process can. */
    IncludeReader FILE_SYSTEM = new IncludeReader() {
        @Override
        public Optional<Input> read(Path file) throws IOException {
            if (Files.isRegularFile(file)) {
                return Optional.of(Input.read(file));
            }
            if (!Files.exists(file) || Files.isDirectory(file)) {
                return Optional.empty();
            }
            // A device or a pipe might never end.
            throw new IOException("it is not a regular file");
        }
    };

    /**
     * Reads a file from one of the places where it is looked for.
     *
     * @param file the place, resolved against the working folder
     * @return the file, whose name is not used; or nothing, to go on to the next place
     * @throws IOException to end the search with an error that quotes the exception's message
     */
    Optional<Input> read(Path file) throws IOException;
}
