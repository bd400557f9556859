package org.gfxas.cli.files;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.IncludeReader;
import org.gfxas.Input;
import org.jspecify.annotations.Nullable;

/** Every file that one command reads: inputs, response files and includes. It remembers them, so that none is replaced. */
public final class InputFiles implements IncludeReader {
    private final Path folder;
    private final InputStream standardInput;
    private final Caller caller;
    private byte @Nullable [] kept;

    /** By identity, what a message calls the file. */
    private final Map<String, String> known = Collections.synchronizedMap(new HashMap<>());

    public InputFiles(Path folder, InputStream standardInput, Caller caller) {
        this.folder = folder;
        this.standardInput = standardInput;
        this.caller = caller;
    }

    /** Makes an input known before any work starts. If it cannot be read, the job that reads it will say so. */
    public void announce(String name) {
        try {
            if (name.equals(FileNames.STANDARD_STREAM)) {
                Optional<Path> redirected = caller.standardStream(OpenDescriptor.STANDARD_INPUT);
                if (redirected.isPresent()) {
                    remember(redirected.get(), "the file that is standard input");
                }
            } else {
                remember(reach(FileNames.resolve(folder, name)), "the input '" + name + "'");
            }
        } catch (IOException unreadable) {
            // An input that cannot be reached cannot be replaced either.
        }
    }

    public Input read(String name) throws Failure {
        try {
            if (name.equals(FileNames.STANDARD_STREAM)) {
                return Input.read(nameInMessages(name), standardInput());
            }
            try (InputStream file = open(name, "the input")) {
                return Input.read(name, file);
            }
        } catch (IOException e) {
            throw Failure.cannot("read", name, e);
        }
    }

    /** As {@link #read}, but a file is read only when and where it is needed. */
    public Input open(String name) throws Failure {
        try {
            return name.equals(FileNames.STANDARD_STREAM) ? read(name) : Input.open(name, find(name, "the input"));
        } catch (IOException e) {
            throw Failure.cannot("read", name, e);
        }
    }

    /** The folder that a name stands for, or null. If the name cannot be reached, the job that reads it will say so. */
    public @Nullable Path asFolder(String name) {
        try {
            Path path = name.equals(FileNames.STANDARD_STREAM) ? null : reach(FileNames.resolve(folder, name));
            return path != null && path.toFile().isDirectory() ? path : null;
        } catch (IOException unreadable) {
            return null;
        }
    }

    /** As {@link #read}, for one who looks at the text before the library does. */
    public byte[] bytes(String name) throws Failure {
        try {
            if (name.equals(FileNames.STANDARD_STREAM)) {
                return standardInput().readAllBytes();
            }
            try (InputStream file = open(name, "the input")) {
                return file.readAllBytes();
            }
        } catch (IOException e) {
            throw Failure.cannot("read", name, e);
        }
    }

    /** Keeps what is read of standard input, for a command that reads it once for each target. */
    public void keepStandardInput() throws Failure {
        kept = bytes(FileNames.STANDARD_STREAM);
    }

    public static String nameInMessages(String name) {
        return name.equals(FileNames.STANDARD_STREAM) ? "<stdin>" : name;
    }

    private InputStream standardInput() {
        return kept == null ? standardInput : new ByteArrayInputStream(kept);
    }

    /** Opens a file that the command line names. The role is what a message would call it. */
    public InputStream open(String name, String role) throws IOException {
        return new FileInputStream(find(name, role).toFile());
    }

    private Path find(String name, String role) throws IOException {
        Path path = reach(FileNames.resolve(folder, name));
        remember(path, role + " '" + name + "'");
        return path;
    }

    @Override
    public Optional<Input> read(Path file) throws IOException {
        Optional<Input> included = FILE_SYSTEM.read(reach(file));
        if (included.isPresent()) {
            Path shown = file.startsWith(folder) ? folder.relativize(file) : file;
            remember(file, "the included file '" + shown + "'");
        }
        return included;
    }

    /** Takes the {@code Result.includedFiles} of a container. The library opens those itself. */
    public void rememberPacks(List<String> packs) throws Failure {
        for (String pack : packs) {
            try {
                find(pack, "the kpack");
            } catch (IOException e) {
                throw Failure.cannot("read", pack, e);
            }
        }
    }

    /** What a message calls the file with this {@linkplain FileNames#identity identity}, if it is read. */
    @Nullable
    String describe(String identity) {
        return known.get(identity);
    }

    private Path reach(Path path) throws IOException {
        Route route = Route.of(path);
        if (route.needsOwnProcess()) {
            caller.moveToOwnProcess();
        }
        if (route.descriptor() != Route.NO_DESCRIPTOR) {
            caller.descriptor(route.descriptor()).requireReadable();
        }
        return path;
    }

    private void remember(Path path, String description) throws IOException {
        known.putIfAbsent(FileNames.identity(path), description);
        if (path.toFile().isFile()) {
            known.putIfAbsent(FileNames.contentIdentity(path), description);
        }
    }
}
