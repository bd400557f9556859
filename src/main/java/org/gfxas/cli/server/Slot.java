package org.gfxas.cli.server;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Serves one client at a time, over files that a plain shell can use without starting a process.
 *
 * <p>A client claims slot {@code N} by creating {@code N.request}, which holds a {@link ClientRequest}. It then writes an
 * empty line to the FIFO {@code N.answers}, reads a call from the FIFO {@code N.calls}, carries it out, and repeats:
 *
 * <ul>
 *   <li>{@code in}: copy standard input to {@code N.in}
 *   <li>{@code out}, {@code err}: copy {@code N.out} to that stream
 *   <li>{@code wait}: nothing; the answer shows that the client has not been interrupted
 *   <li>{@code exit STATUS}: the command is done
 *   <li>{@code refuse}: run the command in a JVM of its own, or fail if {@code out} came before
 * </ul>
 *
 * <p>Each side is the only writer of the FIFO that the other reads, so each sees the other's death as the end of a file.
 */
final class Slot {
    private final Server server;
    private final Path base;

    Slot(Server server, Path base) {
        this.server = server;
        this.base = base;
    }

    List<String> pipes() {
        return List.of(file("calls").getPath(), file("answers").getPath());
    }

    void start() throws IOException {
        RandomAccessFile first = openCalls();
        Thread thread = new Thread(() -> serveForever(first), "gfxas-slot-" + base.getFileName());
        thread.setDaemon(true);
        thread.start();
    }

    /** If this ends, the calls pipe is left closed, and clients of this slot run by themselves. */
    private void serveForever(RandomAccessFile first) {
        try {
            for (RandomAccessFile next = first; ; ) {
                try (RandomAccessFile calls = next;
                        InputStream answers = new FileInputStream(file("answers"))) {
                    serve(new Pipes(calls, answers));
                }
                // Closing the pipes has dropped whatever a killed client left in them.
                next = openCalls();
                for (String name : List.of("in", "out", "request")) {
                    Files.deleteIfExists(file(name).toPath());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void serve(Pipes pipes) throws IOException {
        if (!pipes.awaitAnswer()) {
            return;
        }
        Optional<ClientRequest> request =
                ClientRequest.parse(Files.readAllBytes(file("request").toPath()));
        if (request.isEmpty() || !server.admit(request.get())) {
            pipes.call("refuse");
            return;
        }
        try {
            new Client(request.get(), pipes, server.drafts()).serve(server.commands());
        } finally {
            server.release();
        }
    }

    /** Both ways, since opening a FIFO only for writing would wait for a reader. */
    private RandomAccessFile openCalls() throws IOException {
        return new RandomAccessFile(file("calls"), "rw");
    }

    private File file(String extension) {
        return new File(base + "." + extension);
    }

    private final class Pipes implements Client.Connection {
        private final RandomAccessFile calls;
        private final InputStream answers;

        Pipes(RandomAccessFile calls, InputStream answers) {
            this.calls = calls;
            this.answers = answers;
        }

        @Override
        public boolean call(String call) throws IOException {
            calls.write((call + "\n").getBytes(StandardCharsets.US_ASCII));
            return awaitAnswer();
        }

        @Override
        public File file(String stream) {
            return Slot.this.file(stream);
        }

        boolean awaitAnswer() throws IOException {
            return answers.read() >= 0;
        }
    }
}
