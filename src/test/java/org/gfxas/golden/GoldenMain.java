package org.gfxas.golden;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.cli.Console;

/** The program behind {@code tools/golden}. */
public final class GoldenMain {
    private GoldenMain() {}

    public static void main(String[] arguments) throws IOException {
        List<String> rest = List.of(arguments).subList(Math.min(1, arguments.length), arguments.length);
        System.exit(
                switch (arguments.length < 2 ? "" : arguments[0]) {
                    case "run" -> run(files(rest));
                    case "record" -> record(files(rest));
                    case "compare" -> compare(files(rest));
                    case "elfdump" ->
                        ElfDump.run(
                                rest,
                                new Console(
                                        Path.of("").toAbsolutePath(),
                                        System.in,
                                        System.out,
                                        System.err,
                                        Console.Screen.NONE));
                    default -> usage();
                });
    }

    private static int usage() {
        System.err.println("usage: golden run|record|compare PATH... | golden elfdump [OPTION...] FILE");
        return 2;
    }

    private static int run(List<GoldenFile> files) throws IOException {
        int failed = 0;
        for (GoldenFile file : files) {
            try {
                file.run(Toolbox.standard());
            } catch (AssertionError | IllegalArgumentException failure) {
                failed++;
                System.out.println(
                        failure instanceof AssertionError ? failure.getMessage() : file.path() + ": " + failure);
            }
        }
        System.out.println(files.size() - failed + " passed, " + failed + " failed");
        return failed == 0 && !files.isEmpty() ? 0 : 1;
    }

    private static int record(List<GoldenFile> files) throws IOException {
        int status = 0;
        for (GoldenFile file : files) {
            try {
                if (!file.reference().equals("none")) {
                    Recorder.record(file);
                }
            } catch (AssertionError failure) {
                status = 1;
                System.err.println("not recorded: " + failure.getMessage());
            }
        }
        return status;
    }

    private static int compare(List<GoldenFile> files) throws IOException {
        LiveComparison comparison = new LiveComparison(System.out);
        for (GoldenFile file : files) {
            comparison.compare(file);
        }
        return comparison.finish() ? 0 : 1;
    }

    private static List<GoldenFile> files(List<String> paths) throws IOException {
        List<GoldenFile> files = new ArrayList<>();
        for (String path : paths) {
            files.addAll(GoldenFile.under(Path.of(path)));
        }
        return files;
    }
}
