package org.gfxas.golden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.cli.Console;
import org.gfxas.cli.Main;

/** The programs that RUN lines can name. */
final class Toolbox {
    private static final String POSIX_PROGRAMS =
            "cat chmod cmp cp dd diff echo grep head ln ls mkdir mv od printf rm sed sort tail test touch tr wc";
    private static final Pattern PART = Pattern.compile("(?m)^(?://|.)--- (.+)\n");

    private Toolbox() {}

    static Map<String, Tool> standard() {
        Map<String, Tool> tools = new TreeMap<>();
        for (String program : POSIX_PROGRAMS.split(" ")) {
            tools.put(program, external(program));
        }
        tools.put("gfxas", Main::run);
        tools.put("elfdump", ElfDump::run);
        tools.put("FileCheck", FileCheck::run);
        tools.put("count", Toolbox::count);
        tools.put("split-file", Toolbox::splitFile);
        return tools;
    }

    static Tool external(String program) {
        return (arguments, console) -> {
            List<String> command = new ArrayList<>(arguments);
            command.add(0, program);
            try (ScratchFolder scratch = new ScratchFolder()) {
                Path in =
                        Files.write(scratch.folder().resolve("in"), console.in().readAllBytes());
                Path err = scratch.folder().resolve("err");
                Process process = new ProcessBuilder(command)
                        .directory(console.folder().toFile())
                        .redirectInput(in.toFile())
                        .redirectError(err.toFile())
                        .start();
                process.getInputStream().transferTo(console.out());
                int status = process.waitFor();
                Files.copy(err, console.err());
                return status;
            } catch (InterruptedException e) {
                throw new InterruptedIOException(program);
            }
        };
    }

    private static int count(List<String> arguments, Console console) throws IOException {
        String text = new String(console.in().readAllBytes(), UTF_8);
        long lines = text.chars().filter(c -> c == '\n').count();
        if (lines == Long.parseLong(arguments.get(0))) {
            return 0;
        }
        console.err().write(("expected " + arguments.get(0) + " lines, not " + lines + ":\n" + text).getBytes(UTF_8));
        return 1;
    }

    private static int splitFile(List<String> arguments, Console console) throws IOException {
        boolean keepLineNumbers = arguments.contains("--leading-lines");
        List<String> paths = arguments.stream()
                .filter(word -> !word.equals("--leading-lines"))
                .toList();
        String text = Files.readString(console.folder().resolve(paths.get(0)), ISO_8859_1);
        Matcher part = PART.matcher(text);
        for (boolean more = part.find(); more; ) {
            Path file =
                    console.folder().resolve(paths.get(1)).resolve(part.group(1).strip());
            int start = part.end();
            more = part.find();
            String lead = keepLineNumbers ? text.substring(0, start).replaceAll("[^\n]", "") : "";
            Files.createDirectories(file.getParent());
            Files.writeString(file, lead + text.substring(start, more ? part.start() : text.length()), ISO_8859_1);
        }
        return 0;
    }
}
