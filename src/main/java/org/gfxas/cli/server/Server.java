package org.gfxas.cli.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.gfxas.cli.files.Caller;
import org.gfxas.cli.files.Drafts;

/** A JVM that stays warm and runs the commands that launchers hand it, one in each {@link Slot}. */
public final class Server implements AutoCloseable {
    /** What the server runs. */
    public interface Commands {
        /** Returns the exit status. */
        int run(ClientRequest request, InputStream in, OutputStream out, OutputStream err, Caller caller);
    }

    private static final int FEWEST_SLOTS = 32;
    private static final long DEFAULT_IDLE_SECONDS = Duration.ofMinutes(30).toSeconds();
    private static final Duration GRACE = Duration.ofSeconds(20);
    private static final Duration TICK = Duration.ofSeconds(1);

    private final ServerFolder folder;
    private final Commands commands;
    private final FileChannel life;
    private final String program = ServerFolder.programIdentity();
    private final Drafts drafts = new Drafts();
    private final String javaOptions = System.getenv().getOrDefault("GFXAS_JAVA_OPTIONS", "");
    private final String sharedJavaOptions = System.getProperty("gfxas.shared-options", "");
    private final int umask;
    private long lastUse = System.nanoTime();
    private int running;
    private boolean closing;

    /** Waits until no other server has the folder. */
    public Server(ServerFolder folder, Commands commands) throws IOException, InterruptedException {
        this.folder = folder;
        this.commands = commands;
        umask = Integer.parseInt(call(List.of("sh", "-c", "umask")).strip(), 8);
        life = folder.openLife();
        life.lock();
    }

    /** Starts to take commands. */
    public void open() throws IOException, InterruptedException {
        Path slotFolder = folder.prepareSlots();
        Runtime.getRuntime().addShutdownHook(new Thread(this::retire));
        List<Slot> slots = new ArrayList<>();
        List<String> mkfifo = new ArrayList<>(List.of("mkfifo"));
        for (int i = 0; i < Math.max(FEWEST_SLOTS, 2 * Runtime.getRuntime().availableProcessors()); i++) {
            Slot slot = new Slot(this, slotFolder.resolve(Integer.toString(i)));
            slots.add(slot);
            mkfifo.addAll(slot.pipes());
        }
        call(mkfifo);
        for (Slot slot : slots) {
            slot.start();
        }
        folder.publish(program);
    }

    /** Counts a command in, unless it would not behave here as in a JVM of its own. */
    synchronized boolean admit(ClientRequest request) {
        closing |= !ServerFolder.programIdentity().equals(program);
        boolean wantsOtherJvm =
                differ(request.javaOptions(), javaOptions) || differ(request.sharedJavaOptions(), sharedJavaOptions);
        if (closing || request.umask() != umask || wantsOtherJvm) {
            return false;
        }
        running++;
        return true;
    }

    /** A client that sets no options takes the server's. */
    private static boolean differ(String wanted, String own) {
        return !wanted.isEmpty() && !wanted.equals(own);
    }

    @Override
    public void close() throws IOException {
        life.close();
    }

    Commands commands() {
        return commands;
    }

    Drafts drafts() {
        return drafts;
    }

    synchronized void release() {
        running--;
        lastUse = System.nanoTime();
        if (closing) {
            notifyAll();
        }
    }

    public synchronized void awaitIdleness() throws InterruptedException {
        Duration limit = Duration.ofSeconds(Long.getLong("gfxas.server.idle", DEFAULT_IDLE_SECONDS));
        lastUse = System.nanoTime();
        while (!closing && folder.isPublished() && (running > 0 || System.nanoTime() - lastUse < limit.toNanos())) {
            wait(TICK.toMillis());
        }
    }

    /** Lets the commands under way finish. Clients that come later run by themselves. */
    private synchronized void retire() {
        closing = true;
        long deadline = System.nanoTime() + GRACE.toNanos();
        try {
            while (running > 0 && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
            drafts.run();
            folder.clear();
        } catch (IOException | InterruptedException e) {
            // The next server clears the folder.
        }
    }

    private static String call(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (InputStream output = process.getInputStream()) {
            String text = new String(output.readAllBytes(), StandardCharsets.UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(text.strip());
            }
            return text;
        }
    }
}
