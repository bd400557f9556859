package org.gfxas.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import org.gfxas.Gfxas;

/** The entry point of the {@code gfxas} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Gfxas.preload();
        Console console = new Console(
                Path.of(System.getProperty("user.dir")),
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Console.Screen.named(System.getProperty("gfxas.screen", "")));
        System.exit(run(List.of(arguments), console));
    }

    /** Runs one command and returns its exit status. */
    public static int run(List<String> arguments, Console console) {
        Command command = Command.namedBy(arguments);
        Request request = new Request(console.folder());
        Report report = new Report(console.screen(), request);
        try {
            List<String> rest = arguments.subList(command.wordCount(), arguments.size());
            new OptionParser(request).parse(ResponseFiles.expand(rest, console.folder()));
            if (request.wantsHelp()) {
                report.print(Help.text());
            } else if (request.wantsVersion()) {
                // MIOpen drops its assembly kernels unless the first line has the word clang.
                report.print("gfxas " + Gfxas.version() + " (compatible with clang, llvm-mc and ld.lld)\n");
            } else if (request.wantsJsonReport() && command != Command.INSPECT) {
                throw new Failure("--json is for 'gfxas inspect'; for messages as JSON, use --diagnostics-format=json");
            } else {
                return command.action().run(request, console);
            }
        } catch (Failure | RuntimeException | VirtualMachineError problem) {
            report.fail(problem);
        }
        return report.deliver(console);
    }
}
