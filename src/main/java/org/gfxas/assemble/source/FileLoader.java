package org.gfxas.assemble.source;

import java.io.IOException;
import java.util.Optional;

/** Reads the files that {@code .include} and {@code .incbin} name. */
public interface FileLoader {
    /** Finds no file. */
    FileLoader NONE = new FileLoader() {
        @Override
        public Optional<byte[]> load(String path) {
            return Optional.empty();
        }
    };

    /** The file's bytes, or nothing if no file has this path. A relative path starts at the working folder. */
    Optional<byte[]> load(String path) throws IOException;
}
