package org.gfxas.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.gfxas.cli.server.ServerFolder;

/**
 * The instruction tables as plain files in the launcher's cache. The launcher ties them to the time of the jar, and their folder's
 * name to its size, which is also how the JVM ties the cached classes.
 */
final class TableCopies {
    private TableCopies() {}

    static void write(ZipFile jar, String cache) throws IOException {
        Path folder = Files.createDirectories(Path.of(folderIn(cache)));
        for (ZipEntry entry : Collections.list(jar.entries())) {
            if (entry.getName().endsWith(".bin")) {
                Files.copy(
                        jar.getInputStream(entry),
                        folder.resolve(Path.of(entry.getName()).getFileName()));
            }
        }
    }

    /** Points {@code isa.Image} to the copies, if the launcher has named a cache. */
    static void use() {
        String cache = System.getProperty("gfxas.table-cache", "");
        if (!cache.isEmpty()) {
            System.setProperty("gfxas.tables", folderIn(cache));
        }
    }

    private static String folderIn(String cache) {
        return cache + "/" + ServerFolder.programJar().toFile().length();
    }
}
