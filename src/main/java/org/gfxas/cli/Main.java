package org.gfxas.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.OwnProcess;

/** The entry point of the {@code gfxas} command. */
public final class Main {
    private static final List<String> NEVER_ASSEMBLE = List.of("--version", "--help", "-h", "server", "extract");

    private Main() {}

    public static void main(String[] arguments) {
        Console console = startProcess();
        if (mayAssemble(arguments)) {
            Gfxas.preload();
        }
        ClassCache.reportIfRefused();
        System.exit(run(List.of(arguments), console));
    }

    /** Judged before the options are parsed, which is most of the time that preloading can use. A wrong guess only costs time. */
    private static boolean mayAssemble(String[] arguments) {
        return arguments.length > 0 && !NEVER_ASSEMBLE.contains(arguments[0]);
    }

    /** What a process of gfxas does first. */
    static Console startProcess() {
        OwnProcess process = new OwnProcess();
        // Otherwise msgpack-core uses sun.misc.Unsafe, of which Java 24 warns.
        System.setProperty("msgpack.universal-buffer", "true");
        Runtime.getRuntime().addShutdownHook(new Thread(process.drafts(), "gfxas-drafts"));
        return new Console(
                Path.of(System.getProperty("user.dir")),
                process.standardInput(),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Console.Screen.named(System.getProperty("gfxas.screen", "")),
                process);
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
            if (request.has(Option.HELP)) {
                report.print(Help.text());
            } else if (request.has(Option.VERSION)
                    || (request.has(Option.VERBOSE) && request.operands().isEmpty() && !request.has(Option.WORKER))) {
                // MIOpen drops its assembly kernels unless the first line has the word clang.
                // CMake passes the flags for a dependency file only to a compiler that says "clang version".
                report.print("gfxas " + Gfxas.version() + " (compatible with clang, llvm-mc and ld.lld)\n"
                        + "takes the options of clang version 22.1.8\n");
            } else if (request.has(Option.WORKER)) {
                status = WorkerCommand.serve(request, console);
            } else {
                command.refuseForeignOptions(request);
                warnOfDroppedTargets(request, report);
                status = command.action().run(request, console);
                for (Failure problem : request.outputFiles().commit()) {
                    report.fail(problem);
                }
            }
        } catch (Failure | RuntimeException | VirtualMachineError problem) {
            report.fail(problem);
        } finally {
            request.outputFiles().discard();
        }
        return Math.max(status, report.deliver(console));
    }

    private static void warnOfDroppedTargets(Request request, Report report) {
        List<String> all = request.architectures();
        if (all.size() > 1 && !request.makesBundle() && !request.isQuiet()) {
            report.warn("--offload-arch=" + all.get(0)
                    + " is dropped, since a later one takes its place; to build for each, use --bundle");
        }
    }
}
