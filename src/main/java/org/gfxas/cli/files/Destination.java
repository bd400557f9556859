package org.gfxas.cli.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where an output goes, and in what way.
 *
 * @param name as it was given
 * @param identity that of the file whose contents would be lost, or null for a pipe or a device
 */
public record Destination(
        String name, Mode mode, Path path, @Nullable String identity) {
    public enum Mode {
        STANDARD_OUTPUT,
        STANDARD_ERROR,
        /** A new file takes the name of the old one, so that it is there whole or not at all. */
        REPLACE,
        /** For what has no name to take: a device, a pipe or a descriptor. */
        OVERWRITE,
        APPEND
    }

    /** The identity, if a second output with the same one would destroy this. A stream takes one after the other. */
    public @Nullable String soleIdentity() {
        return mode == Mode.STANDARD_OUTPUT || mode == Mode.STANDARD_ERROR ? null : identity;
    }

    static Destination of(String name, Path folder, Caller caller) throws Failure {
        if (name.equals(FileNames.STANDARD_STREAM)) {
            return new Destination(name, Mode.STANDARD_OUTPUT, folder, null);
        }
        try {
            return of(name, Route.of(FileNames.resolve(folder, name)), caller);
        } catch (IOException e) {
            throw Failure.cannot("write", name, e);
        }
    }

    private static Destination of(String name, Route route, Caller caller) throws IOException {
        int number = route.descriptor();
        if (number == OpenDescriptor.STANDARD_OUTPUT || number == OpenDescriptor.STANDARD_ERROR) {
            Mode stream = number == OpenDescriptor.STANDARD_OUTPUT ? Mode.STANDARD_OUTPUT : Mode.STANDARD_ERROR;
            Optional<Path> file = caller.standardStream(number);
            boolean isFile = file.isPresent() && file.get().toFile().isFile();
            return new Destination(name, stream, route.path(), isFile ? FileNames.contentIdentity(file.get()) : null);
        }
        if (route.needsOwnProcess()) {
            caller.moveToOwnProcess();
        }
        Mode mode = route.isSpecial() ? Mode.OVERWRITE : Mode.REPLACE;
        if (number != Route.NO_DESCRIPTOR) {
            OpenDescriptor descriptor = caller.descriptor(number);
            descriptor.requireWritable();
            mode = descriptor.appends() ? Mode.APPEND : Mode.OVERWRITE;
        }
        if (mode != Mode.REPLACE) {
            return new Destination(
                    name, mode, route.path(), route.isSpecial() ? null : FileNames.contentIdentity(route.path()));
        }
        Path path = followLinks(route.path());
        return new Destination(name, mode, path, FileNames.identity(path));
    }

    /** A link stays, and the file that it leads to is replaced or made. */
    private static Path followLinks(Path start) throws IOException {
        Path path = start;
        for (int links = 0; Files.isSymbolicLink(path); links++) {
            if (links == Route.MOST_LINKS) {
                throw new IOException("Too many levels of symbolic links");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        FileNames.requireWhole(path);
        return path;
    }
}
