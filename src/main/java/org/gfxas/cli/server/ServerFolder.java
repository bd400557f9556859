package org.gfxas.cli.server;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.gfxas.cli.files.Scratch;

/**
 * Where a server is found: a folder that only its owner can enter, one for each installation. The file {@code pid} names
 * the server's process, and the folder of that name holds its slots.
 */
public record ServerFolder(Path path) {
    /** The system property in which the launcher names the folder. */
    public static final String PROPERTY = "gfxas.server";

    private static final int SECONDS_TO_STOP = 30;

    public void create() throws IOException {
        Files.createDirectories(path);
        if (!Files.getOwner(path).equals(ownerOfNewFiles())) {
            throw new IOException("it belongs to another user");
        }
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
    }

    private Object ownerOfNewFiles() throws IOException {
        Path probe = Files.createTempFile(path, null, null);
        try {
            return Files.getOwner(probe);
        } finally {
            Files.delete(probe);
        }
    }

    /** The file to lock while starting a server. */
    public FileChannel openTurn() throws IOException {
        return FileChannel.open(path.resolve("turn"), CREATE, WRITE);
    }

    /** The file that a server keeps locked, since a lock cannot outlive its process. Others take only shared locks. */
    FileChannel openLife() throws IOException {
        return FileChannel.open(path.resolve("life"), CREATE, READ, WRITE);
    }

    public Optional<ProcessHandle> server() throws IOException {
        try (FileChannel life = openLife()) {
            return life.tryLock(0, Long.MAX_VALUE, true) != null
                    ? Optional.empty()
                    : ProcessHandle.of(
                            Long.parseLong(Files.readString(path.resolve("pid")).strip()));
        } catch (NoSuchFileException | NumberFormatException absent) {
            return Optional.empty();
        }
    }

    public void stopServer() throws IOException {
        Optional<ProcessHandle> server = server();
        if (server.isEmpty()) {
            return;
        }
        server.get().destroy();
        CompletableFuture<Void> impatience = CompletableFuture.runAsync(
                server.get()::destroyForcibly, CompletableFuture.delayedExecutor(SECONDS_TO_STOP, TimeUnit.SECONDS));
        try (FileChannel life = openLife()) {
            life.lock(0, Long.MAX_VALUE, true);
        } finally {
            impatience.cancel(false);
        }
    }

    /** Whether the last server was started from the very files that this JVM runs. */
    public boolean isCurrent() throws IOException {
        Path record = path.resolve("program");
        return Files.exists(record) && Files.readString(record).equals(programIdentity());
    }

    /** The launcher puts it first on the class path. */
    public static Path programJar() {
        return Path.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)[0]);
    }

    /** Changes whenever the program's jar is replaced or rewritten. */
    static String programIdentity() {
        try {
            return new TreeMap<>(Files.readAttributes(programJar(), "unix:ino,size,ctime")).toString();
        } catch (IOException gone) {
            return "";
        }
    }

    /** Removes what a server leaves, and returns an empty folder for this process's slots. */
    Path prepareSlots() throws IOException {
        clear();
        return Files.createDirectory(
                path.resolve(Long.toString(ProcessHandle.current().pid())));
    }

    void publish(String programIdentity) throws IOException {
        Files.writeString(path.resolve("program"), programIdentity);
        Path draft = Files.writeString(
                path.resolve("pid.new"), ProcessHandle.current().pid() + "\n");
        Files.move(draft, path.resolve("pid"), StandardCopyOption.ATOMIC_MOVE);
    }

    boolean isPublished() {
        return Files.exists(path.resolve("pid"));
    }

    public void withdraw() throws IOException {
        Files.deleteIfExists(path.resolve("pid"));
    }

    void clear() throws IOException {
        withdraw();
        try (Stream<Path> children = Files.list(path)) {
            for (Path slots : children.filter(Files::isDirectory).toList()) {
                Scratch.delete(slots);
            }
        }
    }
}
