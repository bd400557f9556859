package org.gfxas.golden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A test: a file whose RUN lines must all succeed. */
record GoldenFile(Path path) {
    private static final String RUN = "RUN:";
    private static final Pattern SUBSTITUTION = Pattern.compile("%([%stS])");
    private static final Pattern REFERENCE = Pattern.compile("REFERENCE: *([\\w-]+)");

    GoldenFile {
        path = path.toAbsolutePath().normalize();
    }

    /** The tests at or under a path. Folders named Inputs hold files that tests read. */
    static List<GoldenFile> under(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(path -> path.toString().matches(".*\\.(s|test)"))
                    .filter(path -> !path.toString().contains("/Inputs/"))
                    .sorted()
                    .map(GoldenFile::new)
                    .toList();
        }
    }

    /** Runs the RUN lines in an empty folder, and throws an AssertionError at the first that fails. */
    void run(Map<String, Tool> tools) throws IOException {
        List<String> lines = runLines();
        if (lines.isEmpty()) {
            throw new AssertionError(path + " has no RUN line");
        }
        try (ScratchFolder scratch = new ScratchFolder()) {
            Shell shell = new Shell(tools, scratch.folder());
            for (String line : lines) {
                String command = substitute(line, scratch.folder());
                if (shell.run(command) != 0) {
                    throw new AssertionError(path + " failed at\n  " + command + "\n" + shell.transcript());
                }
            }
        }
    }

    /** The llvm-mc whose output gfxas must match here, or {@code none}. */
    String reference() throws IOException {
        Matcher matcher = REFERENCE.matcher(Files.readString(path, ISO_8859_1));
        return matcher.find() ? matcher.group(1) : "llvm-mc-22";
    }

    private List<String> runLines() throws IOException {
        List<String> commands = new ArrayList<>();
        String pending = "";
        for (String line : new String(Files.readAllBytes(path), UTF_8).split("\n", -1)) {
            int at = line.indexOf(RUN);
            if (at < 0) {
                continue;
            }
            pending += line.substring(at + RUN.length()).stripTrailing();
            if (pending.endsWith("\\")) {
                pending = pending.substring(0, pending.length() - 1);
            } else {
                commands.add(pending.strip());
                pending = "";
            }
        }
        if (!pending.isEmpty()) {
            throw new AssertionError(path + ": the last RUN line ends in a backslash");
        }
        return commands;
    }

    private String substitute(String line, Path scratch) {
        Map<String, Object> values =
                Map.of("%", "%", "s", path, "S", path.getParent(), "t", scratch.resolve(path.getFileName() + ".tmp"));
        return SUBSTITUTION
                .matcher(line)
                .replaceAll(match ->
                        Matcher.quoteReplacement(values.get(match.group(1)).toString()));
    }
}
