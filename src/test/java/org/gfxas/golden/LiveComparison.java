package org.gfxas.golden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.cli.Console;
import org.gfxas.cli.Main;

/** Gives the commands of a test to LLVM's tools as well, and compares the ELF files, the listings and the refusals. */
final class LiveComparison {
    private static final int REFUSED = 1;
    private static final int NO_ANSWER = -1;

    private final PrintStream report;
    private final LineReplay replay = new LineReplay();
    private int same;
    private int different;
    private int notComparable;

    LiveComparison(PrintStream report) {
        this.report = report;
    }

    /** Compares the commands of a test or, for a source with no RUN line, its object and its code object. */
    void compare(GoldenFile file) throws IOException {
        String reference = file.reference();
        Map<String, Tool> tools = Toolbox.standard();
        if (!reference.equals("none")) {
            tools.put("gfxas", (arguments, console) -> runBoth(file, reference, arguments, console));
        }
        try {
            if (Files.readString(file.path(), ISO_8859_1).contains("RUN:")) {
                file.run(tools);
            } else {
                buildExample(file, tools);
            }
        } catch (AssertionError failure) {
            different++;
            report.println(failure.getMessage());
        }
    }

    /** Prints the counts, and tells whether something was compared and nothing differed. */
    boolean finish() {
        report.println("llvm: " + same + " passed, " + different + " failed, " + notComparable + " skipped");
        report.println("llvm: " + replay.summary());
        return different == 0 && same > 0;
    }

    private static void buildExample(GoldenFile file, Map<String, Tool> tools) throws IOException {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Shell shell = new Shell(tools, scratch.folder());
            String build = "gfxas -mcpu=gfx942 '" + file.path() + "'";
            if (shell.run(build + " -c -o k.o && " + build + " -o k.hsaco") != 0) {
                throw new AssertionError(shell.transcript());
            }
        }
    }

    private int runBoth(GoldenFile file, String reference, List<String> arguments, Console console) throws IOException {
        byte[] in = console.in().readAllBytes();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(arguments, redirected(console, in, out, err));
        out.writeTo(console.out());
        err.writeTo(console.err());
        Llvm llvm = new Llvm(arguments);
        Path output = console.folder().resolve(llvm.output());
        byte[] ours = status == 0 && Files.isRegularFile(output) ? Files.readAllBytes(output) : out.toByteArray();
        boolean isElf = text(ours).startsWith("\177ELF");
        if (!isElf && !llvm.lists() && !LineReplay.refusesALine(text(err.toByteArray()))) {
            return status;
        }
        ByteArrayOutputStream theirs = new ByteArrayOutputStream();
        ByteArrayOutputStream theirErrors = new ByteArrayOutputStream();
        int theirStatus =
                llvm.applies() ? llvm.run(reference, "-", redirected(console, in, theirs, theirErrors)) : NO_ANSWER;
        if ((theirStatus != 0 && theirStatus != REFUSED) || (theirStatus == REFUSED && isElf)) {
            notComparable++;
            return status;
        }
        List<String> differences = new ArrayList<>();
        if (isElf) {
            difference(ElfDump.lines(theirs.toByteArray(), List.of()), ElfDump.lines(ours, List.of()))
                    .ifPresent(differences::add);
        } else if (status == 0 || theirStatus == 0 || testsInstructions(file)) {
            differences.addAll(replay.compareListings(text(theirs.toByteArray()), text(ours)));
            differences.addAll(replay.compareRefusals(text(theirErrors.toByteArray()), text(err.toByteArray())));
        }
        if (differences.isEmpty()) {
            same++;
        } else {
            different++;
            report.println(file.path() + ": gfxas " + String.join(" ", arguments));
            differences.forEach(report::println);
        }
        return status;
    }

    /** After a bad directive LLVM stops, or blames another line, so elsewhere it need only refuse the same source. */
    private static boolean testsInstructions(GoldenFile file) {
        return file.path().getParent().endsWith("instructions")
                || file.path().getParent().endsWith("operands");
    }

    private static String text(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    private static Console redirected(Console console, byte[] in, OutputStream out, OutputStream err) {
        return new Console(console.folder(), new ByteArrayInputStream(in), out, err, console.screen());
    }

    static Optional<String> difference(List<String> theirs, List<String> ours) {
        for (int i = 0; i < Math.max(theirs.size(), ours.size()); i++) {
            String expected = i < theirs.size() ? theirs.get(i) : "(the end)";
            String actual = i < ours.size() ? ours.get(i) : "(the end)";
            if (!expected.equals(actual)) {
                return Optional.of("  LLVM:  " + expected + "\n  gfxas: " + actual);
            }
        }
        return Optional.empty();
    }
}
