package org.gfxas.cli;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file whole or not at all: the bytes go to a new file beside it, which then takes its name. */
final class OutputFile {
    private static final int MOST_LINKS = 40;

    private OutputFile() {}

    static void write(String name, byte[] bytes, Console console, Report report) throws Failure {
        if (name.equals(Job.STANDARD_STREAM) || name.equals("/dev/stdout")) {
            report.print(bytes);
            return;
        }
        Path path = console.folder().resolve(name);
        try {
            if (isDevice(path.toFile())) {
                fill(path.toFile(), bytes);
            } else {
                replace(followLinks(path), bytes);
            }
        } catch (IOException e) {
            throw Failure.cannot("write", name, e);
        }
    }

    /** What must be written to and never replaced, such as {@code /dev/null} or a pipe. */
    private static boolean isDevice(File file) {
        return (file.exists() && !file.isFile()) || file.getPath().startsWith("/dev/fd/");
    }

    private static Path followLinks(Path start) throws IOException {
        Path path = start;
        for (int links = 0; Files.isSymbolicLink(path); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("Too many levels of symbolic links");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }

    private static void replace(Path target, byte[] bytes) throws IOException {
        File draft;
        do {
            draft = target.resolveSibling(".gfxas-" + Long.toHexString(System.nanoTime()))
                    .toFile();
        } while (!draft.createNewFile());
        boolean moved = false;
        try {
            fill(draft, bytes);
            Files.move(draft.toPath(), target, StandardCopyOption.ATOMIC_MOVE);
            moved = true;
        } finally {
            if (!moved) {
                Files.deleteIfExists(draft.toPath());
            }
        }
    }

    private static void fill(File file, byte[] bytes) throws IOException {
        try (OutputStream stream = new FileOutputStream(file)) {
            stream.write(bytes);
        }
    }
}
