package org.gfxas.cli;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.server.Server;
import org.gfxas.cli.server.ServerFolder;

/** Starts, finds and stops the {@link Server}. */
final class ServerCommand implements Command.Action {
    private static final int NOT_RUNNING = 1;

    @Override
    public int run(Session session) throws Failure {

        List<String> words = session.request().operands();
        if (words.size() != 1 || !List.of("start", "status", "stop").contains(words.get(0))) {
            throw new Failure("'gfxas server' takes one of start, status and stop");
        }
        String path = System.getProperty(ServerFolder.PROPERTY);
        if (path == null) {
            throw new Failure("the server works only with the gfxas launcher, not with a JVM started by hand");
        }
        ServerFolder folder = new ServerFolder(Path.of(path));
        try {
            session.console().caller().moveToOwnProcess();
            switch (words.get(0)) {
                case "start" -> start(folder);
                case "stop" -> folder.stopServer();
                default -> {
                    return status(folder, session);
                }
            }
            return Report.DONE;
        } catch (IOException e) {
            throw Failure.cannot(words.get(0).equals("start") ? "start a server in" : "reach the server in", path, e);
        }
    }

    private static int status(ServerFolder folder, Session session) throws IOException {
        Optional<ProcessHandle> server = folder.isCurrent() ? folder.server() : Optional.empty();
        Report report = new Report(session);
        report.print(server.isPresent() ? "running as process " + server.get().pid() + "\n" : "not running\n");
        return Math.max(report.deliver(), server.isPresent() ? Report.DONE : NOT_RUNNING);
    }

    /** Returns once a server takes commands. */
    private static void start(ServerFolder folder) throws IOException {
        folder.create();
        // Of several that start at once, the first makes the server and the others find it.
        try (FileChannel turn = folder.openTurn()) {
            turn.lock();
            if (folder.server().isEmpty() || !folder.isCurrent()) {
                folder.stopServer();
                folder.withdraw();
                spawn();
            }
        }
    }

    private static void spawn() throws IOException {
        Process server = new ProcessBuilder(serverCommand())
                .directory(new File("/"))
                .redirectErrorStream(true)
                .start();
        server.getOutputStream().close();
        try (BufferedReader lines = server.inputReader()) {
            String last = "it ended without a word";
            for (String line = lines.readLine(); !ServerMain.READY.equals(line); line = lines.readLine()) {
                if (line == null) {
                    throw new IOException(last);
                }
                last = line;
            }
        }
    }

    /** This JVM's own command line, which the launcher has tuned for a server. */
    private static List<String> serverCommand() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        // The JVM checks a class cache only as it starts, but reads it for as long as it runs.
        command.removeIf(option -> option.startsWith("-XX:SharedArchiveFile="));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), ServerMain.class.getName()));
        return command;
    }
}
