package org.gfxas.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.OwnProcess;

/** The entry point of the {@code gfxas} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        OwnProcess process = startProcess();
        List<String> words = List.of(arguments);
        if (mayAssemble(words)) {
            Gfxas.preload();
        }
        ClassCache.reportIfRefused();
        System.exit(run(words, consoleOf(process)));
    }

    /** Judged before the options are parsed, which is most of the time that preloading can use. A wrong guess only costs time. */
    private static boolean mayAssemble(List<String> arguments) {
        if (arguments.isEmpty()
                || Option.HELP.names().contains(arguments.get(0))
                || Option.VERSION.names().contains(arguments.get(0))) {
            return false;
        }
        Command command = Command.namedBy(arguments);
        return command != Command.SERVER && command != Command.EXTRACT;
    }

    /** What a process of gfxas does first. */
    static OwnProcess startProcess() {
        OwnProcess process = new OwnProcess();
        // Otherwise msgpack-core uses sun.misc.Unsafe, of which Java 24 warns.
        System.setProperty("msgpack.universal-buffer", "true");
        Runtime.getRuntime().addShutdownHook(new Thread(process.drafts(), "gfxas-drafts"));
        return process;
    }

    private static Console consoleOf(OwnProcess process) {
        return new Console(
                Path.of(System.getProperty("user.dir")),
                process.standardInput(),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Console.Screen.named(System.getProperty("gfxas.screen", "")),
                process);
    }

    /** Runs one command and returns its exit status. It throws nothing. */
    public static int run(List<String> arguments, Console console) {
        return run(arguments, List.of(), console);
    }

    /** Takes options that come before the command's own, with their response files already read. */
    static int run(List<String> arguments, List<String> firstOptions, Console console) {
        try {
            return runAndReport(arguments, firstOptions, console);
        } catch (RuntimeException | Error problem) {
            // The making of messages has itself failed, so this one needs next to nothing.
            new PrintStream(console.err(), true, StandardCharsets.UTF_8).println("gfxas: error: " + problem);
            return Report.FAILED;
        }
    }

    private static int runAndReport(List<String> arguments, List<String> firstOptions, Console console) {
        Session session = Session.on(console);
        Request request = session.request();
        Report report = new Report(session);
        int status = Report.DONE;
        try {
            List<String> words = ResponseFiles.expand(arguments, session.inputFiles());
            Command command = Command.namedBy(words);
            List<String> rest = new ArrayList<>(firstOptions);
            rest.addAll(words.subList(command.wordCount(), words.size()));
            new OptionParser(request).parse(rest);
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
                requireOneTarget(request, report);
                session.baselines().open(request);
                status = command.action().run(session);
                session.baselines().write(status, report);
                for (Failure problem : session.outputFiles().commit()) {
                    report.fail(problem);
                }
            }
        } catch (Throwable problem) {
            report.fail(problem, console.caller());
        } finally {
            session.outputFiles().discard();
        }
        status = Math.max(status, report.deliver());
        // A worker's options are for its requests, each of which has its own log.
        boolean hasLog = request.messageFormat() == MessageFormat.SARIF
                && (!request.has(Option.WORKER) || status != Report.DONE);
        return hasLog ? writeLog(session, status) : status;
    }

    private static int writeLog(Session session, int status) {
        Console console = session.console();
        try {
            console.err()
                    .write(session.log().sarif().text(console.folder(), status).getBytes(StandardCharsets.UTF_8));
            return status;
        } catch (IOException e) {
            return Report.FAILED;
        }
    }

    /** {@code -E} can be added to any command line, so it also takes a bundle's. */
    private static void requireOneTarget(Request request, Report report) throws Failure {
        List<String> all = request.architectures();
        if (all.size() < 2 || request.makesBundle()) {
            return;
        }
        if (!request.has(Option.BUNDLE)) {
            throw new Failure("--offload-arch names both " + all.get(0) + " and " + all.get(1)
                    + "; name one, or build for each with --bundle");
        }
        if (!request.isQuiet()) {
            report.warn("-E expands the source only for the last --offload-arch");
        }
    }
}
