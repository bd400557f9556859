package org.gfxas.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where an output goes, and in what way.
 *
 * @param name as it was given
 * @param identity that of the file whose contents would be lost, or null for a stream or a device
 */
record Destination(
        String name, Way way, Path path, @Nullable String identity) {
    enum Way {
        STANDARD_OUTPUT,
        STANDARD_ERROR,
        /** A new file takes the name of the old one, so that it is there whole or not at all. */
        REPLACE,
        /** For what has no name to take: a device, a pipe or a descriptor. */
        OVERWRITE,
        APPEND
    }

    static Destination of(String name, Console console) throws Failure {
        if (name.equals(FileNames.STANDARD_STREAM)) {
            return new Destination(name, Way.STANDARD_OUTPUT, console.folder(), null);
        }
        try {
            return of(name, Route.of(FileNames.resolve(console.folder(), name)), console.caller());
        } catch (IOException e) {
            throw Failure.cannot("write", name, e);
        }
    }

    private static Destination of(String name, Route route, Caller caller) throws IOException {
        int number = route.descriptor();
        if (number == Descriptor.STANDARD_OUTPUT || number == Descriptor.STANDARD_ERROR) {
            Way stream = number == Descriptor.STANDARD_OUTPUT ? Way.STANDARD_OUTPUT : Way.STANDARD_ERROR;
            return new Destination(name, stream, route.path(), null);
        }
        if (route.needsOwnProcess()) {
            caller.requireOwnProcess();
        }
        Way way = route.isSpecial() ? Way.OVERWRITE : Way.REPLACE;
        if (number != Route.NO_DESCRIPTOR) {
            Descriptor descriptor = caller.descriptor(number);
            descriptor.requireWritable();
            way = descriptor.appends() ? Way.APPEND : Way.OVERWRITE;
        }
        Path path = way == Way.REPLACE ? followLinks(route.path()) : route.path();
        return new Destination(name, way, path, route.isSpecial() ? null : FileNames.identity(path));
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
        if (FileNames.isGarbled(path.toString())) {
            throw new IOException(FileNames.whyGarbled("the name that it links to"));
        }
        return path;
    }
}
