package org.gfxas.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A JVM that stays warm and runs the commands that launchers hand it, one in each {@link Slot}. */
final class Server {
    /** The line that tells whoever started the server that it takes commands. */
    static final String READY = "ready";

    private static final int FEWEST_SLOTS = 32;
    private static final int REHEARSALS = 8;
    private static final long DEFAULT_IDLE_SECONDS = Duration.ofMinutes(30).toSeconds();
    private static final Duration GRACE = Duration.ofSeconds(20);
    private static final Duration TICK = Duration.ofSeconds(1);

    private final ServerFolder folder;
    private final String program = ServerFolder.programIdentity();
    private final Drafts drafts = new Drafts();
    private final String javaOptions = System.getenv().getOrDefault("GFXAS_JAVA_OPTIONS", "");
    private final int umask;
    private long lastUse = System.nanoTime();
    private int running;
    private boolean closing;

    private Server(ServerFolder folder) throws IOException, InterruptedException {
        this.folder = folder;
        umask = Integer.parseInt(call(List.of("sh", "-c", "umask")).strip(), 8);
    }

    public static void main(String[] arguments) throws InterruptedException {
        ServerFolder folder = new ServerFolder(Path.of(System.getProperty(ServerFolder.PROPERTY)));
        try (FileChannel life = folder.openLife()) {
            life.lock();
            Server server = new Server(folder);
            server.open();
            System.out.println(READY);
            server.awaitIdleness(Duration.ofSeconds(Long.getLong("gfxas.server.idle", DEFAULT_IDLE_SECONDS)));
            // The lock must last until the shutdown hook has cleared the folder.
            System.exit(Report.DONE);
        } catch (IOException e) {
            System.out.println(e.getMessage());
            System.exit(Report.FAILED);
        }
    }

    private void open() throws IOException, InterruptedException {
        Path slotFolder = folder.prepareSlots();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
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
        Rehearsal.run(REHEARSALS);
        folder.publish(program);
    }

    /** Counts a command in, unless it would not behave here as in a JVM of its own. */
    synchronized boolean admit(ClientRequest request) {
        closing |= !ServerFolder.programIdentity().equals(program);
        boolean wantsOtherJvm =
                !request.javaOptions().isEmpty() && !request.javaOptions().equals(javaOptions);
        if (closing || request.umask() != umask || wantsOtherJvm) {
            return false;
        }
        running++;
        return true;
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

    private synchronized void awaitIdleness(Duration limit) throws InterruptedException {
        lastUse = System.nanoTime();
        while (!closing && folder.isPublished() && (running > 0 || System.nanoTime() - lastUse < limit.toNanos())) {
            wait(TICK.toMillis());
        }
    }

    /** Lets the commands under way finish. Clients that come later run by themselves. */
    private synchronized void close() {
        closing = true;
        long deadline = System.nanoTime() + GRACE.toNanos();
        try {
            while (running > 0 && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
            drafts.run();
            folder.clear();
        } catch (IOException | InterruptedException e) {
            System.out.println("the next server will clear the folder: " + e);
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
