package org.gfxas.cli.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Removes the folders that gfxas makes for its own use. */
public final class Scratch {
    private Scratch() {}

    public static void delete(Path path) throws IOException {
        File[] children = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                ? path.toFile().listFiles()
                : null;
        for (File child : children != null ? children : new File[0]) {
            delete(child.toPath());
        }
        Files.deleteIfExists(path);
    }
}
