package org.gfxas.cli;

import java.util.List;
import org.gfxas.Gfxas;

/** The entry point of the {@code gfxas} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        OwnProcess process = new OwnProcess();
        // Otherwise msgpack-core uses sun.misc.Unsafe, of which Java 24 warns.
        System.setProperty("msgpack.universal-buffer", "true");
        Gfxas.preload();
        Runtime.getRuntime().addShutdownHook(new Thread(process.drafts(), "gfxas-drafts"));
        System.exit(
                run(List.of(arguments), process.console(Console.Screen.named(System.getProperty("gfxas.screen", "")))));
    }

    /** Runs one command and returns its exit status. */
    public static int run(List<String> arguments, Console console) {
        Command command = Command.namedBy(arguments);
        Request request = new Request(console);
        Report report = new Report(console.screen(), request);
        int status = Report.DONE;
        try {
            List<String> rest = arguments.subList(command.wordCount(), arguments.size());
            new OptionParser(request).parse(ResponseFiles.expand(rest, request.inputFiles()));
            if (request.wantsHelp()) {
                report.print(Help.text());
            } else if (request.wantsVersion()) {
                // MIOpen drops its assembly kernels unless the first line has the word clang.
                report.print("gfxas " + Gfxas.version() + " (compatible with clang, llvm-mc and ld.lld)\n");
            } else if (request.wantsJsonReport() && command != Command.INSPECT) {
                throw new Failure("--json is for 'gfxas inspect'; for messages as JSON, use --diagnostics-format=json");
            } else {
                status = command.action().run(request, console);
                request.outputFiles().commit(report);
            }
        } catch (Failure | RuntimeException | VirtualMachineError problem) {
            report.fail(problem);
        }
        return Math.max(status, report.deliver(console));
    }
}
