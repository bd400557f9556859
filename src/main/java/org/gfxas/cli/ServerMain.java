package org.gfxas.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.gfxas.cli.files.Caller;
import org.gfxas.cli.server.ClientRequest;
import org.gfxas.cli.server.Server;
import org.gfxas.cli.server.ServerFolder;

/** The entry point of the server's process. Its first line of output tells whoever started it how that went. */
final class ServerMain implements Server.Commands {
    static final String READY = "ready";

    private static final int WARM_UP_ROUNDS = 8;

    public static void main(String[] arguments) throws InterruptedException {
        Main.startProcess();
        ServerFolder folder = new ServerFolder(Path.of(System.getProperty(ServerFolder.PROPERTY)));
        try (Server server = new Server(folder, new ServerMain())) {
            TrainingRun.run(WARM_UP_ROUNDS);
            server.open();
            System.out.println(READY);
            server.awaitIdleness();
            // The server's lock must last until its shutdown hook has cleared the folder.
            System.exit(Report.DONE);
        } catch (IOException | RuntimeException | Error problem) {
            System.out.println(problem instanceof IOException ? problem.getMessage() : problem.toString());
            System.exit(Report.FAILED);
        }
    }

    @Override
    public int run(ClientRequest request, InputStream in, OutputStream out, OutputStream err, Caller caller) {
        Console.Screen screen = Console.Screen.named(request.screen());
        return Main.run(request.arguments(), new Console(request.folder(), in, out, err, screen, caller));
    }
}
