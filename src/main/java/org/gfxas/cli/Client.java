package org.gfxas.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A launcher that waits while the server runs its command. {@link Slot} tells the protocol. */
final class Client extends Caller {
    /** The way to the launcher. */
    interface Line {
        /** Waits until the launcher has carried out a call, and tells whether it is still there. */
        boolean call(String call) throws IOException;

        /** The file through which a stream's bytes pass. */
        File file(String stream);
    }

    private final ClientRequest request;
    private final Line line;
    private boolean gone;
    private boolean printed;

    Client(ClientRequest request, Line line, Drafts drafts) {
        super(drafts);
        this.request = request;
        this.line = line;
    }

    void serve() throws IOException {
        try (InputStream in = new StandardInput()) {
            Console console = new Console(
                    request.folder(), in, new StandardOutput("out"), new StandardOutput("err"), request.screen(), this);
            call("exit " + Main.run(request.arguments(), console));
        }
    }

    @Override
    void requireWaiting() throws IOException {
        require("wait");
    }

    @Override
    synchronized void requireOwnProcess() throws IOException {
        // Starting again would print the same things twice.
        if (!printed) {
            call("refuse");
            gone = true;
        }
        throw new IOException("the server cannot do that for this command; try again after 'gfxas server stop'");
    }

    @Override
    Optional<Path> standardInput() {
        // While the launcher waits, its descriptor 0 is the pipe of calls, and 5 keeps standard input.
        return Optional.of(Path.of("/proc/" + request.process() + "/fd/5"));
    }

    private synchronized void call(String call) throws IOException {
        gone = gone || !line.call(call);
    }

    private synchronized void require(String call) throws IOException {
        call(call);
        if (gone) {
            throw new IOException("the client has gone");
        }
    }

    private synchronized void send(String stream, byte[] bytes, int offset, int length) throws IOException {
        try (OutputStream out = new FileOutputStream(line.file("out"))) {
            out.write(bytes, offset, length);
        }
        printed = true;
        require(stream);
    }

    /** Asks for standard input only if the command reads it. */
    private final class StandardInput extends InputStream {
        private @Nullable InputStream copy;

        private InputStream copy() throws IOException {
            if (copy == null) {
                require("in");
                copy = new FileInputStream(line.file("in"));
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
            send(stream, new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            send(stream, bytes, offset, length);
        }
    }
}
