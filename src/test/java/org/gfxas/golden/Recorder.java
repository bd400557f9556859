package org.gfxas.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes a test's CHECK lines anew, from what its RUN lines print with LLVM's tools in the place of gfxas. */
final class Recorder {
    private static final String ENCODING = "encoding: [";

    private Recorder() {}

    static void record(GoldenFile file) throws IOException {
        Map<String, List<String>> outputs = new LinkedHashMap<>();
        Map<String, Tool> tools = Toolbox.standard();
        Tool llvm = Llvm.asGfxas(file.reference());
        tools.put("gfxas", llvm);
        tools.put("FileCheck", (arguments, console) -> {
            CheckOptions options = new CheckOptions(arguments);
            String output = FileCheck.readInput(options, console);
            // Messages are gfxas's own, and lines that several prefixes share cannot be told apart.
            if (options.prefixes().size() == 1 && !output.matches("(?s).*\\b(error|warning): .*")) {
                outputs.putIfAbsent(options.prefixes().get(0), patterns(output));
            }
            return 0;
        });
        file.run(tools);
        List<String> lines = new ArrayList<>(Files.readAllLines(file.path(), UTF_8));
        outputs.forEach((prefix, patterns) -> rewrite(lines, prefix, patterns));
        Files.write(file.path(), lines, UTF_8);
    }

    /** The lines of an output that are worth checking: of a listing, only the instructions. */
    static List<String> patterns(String output) {
        return output.lines()
                .filter(line -> !line.isBlank() && (!output.contains(ENCODING) || line.contains(ENCODING)))
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .toList();
    }

    /** Keeps each CHECK line in its place if their number is right; otherwise they become one block at the end. */
    static void rewrite(List<String> lines, String prefix, List<String> patterns) {
        Pattern directive = Pattern.compile("// " + prefix + "(-[A-Z]+(-\\d+)?)?(\\{LITERAL})?:");
        int[] places = IntStream.range(0, lines.size())
                .filter(i -> directive.matcher(lines.get(i)).find())
                .toArray();
        for (int i = places.length - 1; i >= 0; i--) {
            Matcher old = directive.matcher(lines.get(places[i]));
            String code = lines.get(places[i])
                    .substring(0, old.results().findFirst().orElseThrow().start());
            if (places.length == patterns.size()) {
                lines.set(places[i], code + checkLine(prefix, patterns, i));
            } else if (code.isBlank()) {
                lines.remove(places[i]);
            } else {
                lines.set(places[i], code.stripTrailing());
            }
        }
        if (places.length != patterns.size()) {
            if (!lines.get(lines.size() - 1).isEmpty()) {
                lines.add("");
            }
            IntStream.range(0, patterns.size()).forEach(i -> lines.add(checkLine(prefix, patterns, i)));
        }
    }

    private static String checkLine(String prefix, List<String> patterns, int index) {
        String pattern = patterns.get(index);
        boolean next = index > 0 && !pattern.contains(ENCODING);
        boolean literal = pattern.contains("[[") || pattern.contains("{{");
        return "// " + prefix + (next ? "-NEXT" : "") + (literal ? "{LITERAL}" : "") + ": " + pattern;
    }
}
