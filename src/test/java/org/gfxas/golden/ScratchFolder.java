package org.gfxas.golden;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A new folder that is deleted on closing. */
record ScratchFolder(Path folder) implements AutoCloseable {
    ScratchFolder() throws IOException {
        this(Files.createTempDirectory("golden").toRealPath());
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
