package org.gfxas.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Serves one client at a time, over files that a plain shell can use without starting a process.
 *
 * <p>A client claims slot {@code N} by creating {@code N.request}, which holds a {@link ClientRequest}. It then writes an
 * empty line to the FIFO {@code N.answers}, reads a call from the FIFO {@code N.calls}, carries it out, and repeats:
 *
 * <ul>
 *   <li>{@code in}: copy standard input to {@code N.in}
 *   <li>{@code out}, {@code err}: copy {@code N.out} to that stream
 *   <li>{@code exit STATUS}: the command is done
 *   <li>{@code refuse}: run the command in a JVM of its own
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
                    new Session(calls, answers).serve();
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

    /** Both ways, since opening a FIFO only for writing would wait for a reader. */
    private RandomAccessFile openCalls() throws IOException {
        return new RandomAccessFile(file("calls"), "rw");
    }

    private File file(String extension) {
        return new File(base + "." + extension);
    }

    /** One client's command. */
    private final class Session {
        private final RandomAccessFile calls;
        private final InputStream answers;

        Session(RandomAccessFile calls, InputStream answers) {
            this.calls = calls;
            this.answers = answers;
        }

        void serve() throws IOException {
            if (answers.read() < 0) {
                return;
            }
            Optional<ClientRequest> request =
                    ClientRequest.parse(Files.readAllBytes(file("request").toPath()));
            if (request.isEmpty() || !server.admit(request.get().umask())) {
                call("refuse");
                return;
            }
            try (InputStream in = new ClientInput()) {
                Console console = new Console(
                        request.get().folder(),
                        in,
                        new ClientOutput("out"),
                        new ClientOutput("err"),
                        request.get().screen());
                call("exit " + Main.run(request.get().arguments(), console));
            } finally {
                server.release();
            }
        }

        /** Waits until the client has carried out a call, and tells whether it is still there. */
        private synchronized boolean call(String line) throws IOException {
            calls.write((line + "\n").getBytes(StandardCharsets.US_ASCII));
            return answers.read() >= 0;
        }

        private synchronized void send(String stream, byte[] bytes, int offset, int length) throws IOException {
            try (OutputStream out = new FileOutputStream(file("out"))) {
                out.write(bytes, offset, length);
            }
            require(call(stream));
        }

        private void require(boolean present) throws IOException {
            if (!present) {
                throw new IOException("the client has gone");
            }
        }

        /** Asks for standard input only if the command reads it. */
        private final class ClientInput extends InputStream {
            private @Nullable InputStream copy;

            private InputStream copy() throws IOException {
                if (copy == null) {
                    require(call("in"));
                    copy = new FileInputStream(file("in"));
                }
                return copy;
            }

            @Override
            public int read() throws IOException {
                return copy().read();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return copy().read(bytes, offset, length);
            }

            @Override
            public void close() throws IOException {
                if (copy != null) {
                    copy.close();
                }
            }
        }

        private final class ClientOutput extends OutputStream {
            private final String stream;

            ClientOutput(String stream) {
                this.stream = stream;
            }

            @Override
            public void write(int value) throws IOException {
                send(stream, new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                send(stream, bytes, offset, length);
            }
        }
    }
}
