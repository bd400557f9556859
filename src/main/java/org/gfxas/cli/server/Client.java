package org.gfxas.cli.server;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gfxas.cli.files.Caller;
import org.gfxas.cli.files.Drafts;
import org.jspecify.annotations.Nullable;

/** A launcher that waits while the server runs its command. {@link Slot} tells the protocol. */
final class Client extends Caller {
    /** The way to the launcher. */
    interface Connection {
        /** Waits until the launcher has carried out a call, and tells whether it is still there. */
        boolean call(String call) throws IOException;

        /** The file through which a stream's bytes pass. */
        File file(String stream);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Printed(String stream, byte[] bytes) {}

    /** While it talks to the server, the launcher keeps its standard streams under this number and the next two. */
    private static final int FIRST_KEPT_STREAM = 4;

    private static final int MOST_HELD_BYTES = 1 << 20;

    private final List<Printed> held = new ArrayList<>();
    private final ClientRequest request;
    private final Connection connection;
    private long heldBytes;
    private boolean gone;
    private boolean printed;

    Client(ClientRequest request, Connection connection, Drafts drafts) {
        super(drafts);
        this.request = request;
        this.connection = connection;
    }

    void serve(Server.Commands commands) throws IOException {
        try (InputStream in = new StandardInput()) {
            int status = commands.run(request, in, new StandardOutput("out"), new StandardOutput("err"), this);
            flush();
            call("exit " + status);
        } catch (IOException | RuntimeException | Error problem) {
            // The launcher starts again by itself, or reports that the output was cut short.
            call("refuse");
        }
    }

    @Override
    public void requireWaiting() throws IOException {
        require("wait");
    }

    @Override
    public synchronized void moveToOwnProcess() throws IOException {
        // Starting again would print the same things twice.
        if (!printed) {
            call("refuse");
            gone = true;
        }
        throw new IOException("the server cannot do that for this command; try again after 'gfxas server stop'");
    }

    @Override
    public Optional<Path> standardStream(int number) {
        return Optional.of(Path.of("/proc/" + request.process() + "/fd/" + (FIRST_KEPT_STREAM + number)));
    }

    private synchronized void call(String call) throws IOException {
        gone = gone || !connection.call(call);
    }

    private synchronized void require(String call) throws IOException {
        call(call);
        if (gone) {
            throw new IOException("the client has gone");
        }
    }

    /** Holds output back, so that the command can still start again in its own process. A terminal sees it at once. */
    private synchronized void print(String stream, byte[] bytes) throws IOException {
        held.add(new Printed(stream, bytes));
        heldBytes += bytes.length;
        if (heldBytes > MOST_HELD_BYTES || !request.screen().equals("NONE")) {
            flush();
            requireWaiting();
        }
    }

    private synchronized void flush() throws IOException {
        for (Printed piece : gone ? List.<Printed>of() : held) {
            Files.write(connection.file("out").toPath(), piece.bytes());
            printed = true;
            call(piece.stream());
        }
        held.clear();
        heldBytes = 0;
    }

    /** Asks for standard input only if the command reads it. */
    private final class StandardInput extends InputStream {
        private @Nullable InputStream copy;

        private InputStream copy() throws IOException {
            if (copy == null) {
                require("in");
                copy = new FileInputStream(connection.file("in"));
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

    private final class StandardOutput extends OutputStream {
        private final String stream;

        StandardOutput(String stream) {
            this.stream = stream;
        }

        @Override
        public void write(int value) throws IOException {
            print(stream, new byte[] {(byte) value});
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            print(stream, Arrays.copyOfRange(bytes, offset, offset + length));
        }
    }
}
