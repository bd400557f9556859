package org.gfxas.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.gfxas.cli.Console;
import org.gfxas.golden.ShellWords.Word;

/** The part of lit's shell that tests use. As in lit, a pipeline fails if any of its commands does. */
final class Shell {
    private static final int LONGEST_EXCERPT = 4000;

    private final Map<String, Tool> tools;
    private final ByteArrayOutputStream transcript = new ByteArrayOutputStream();
    private Path folder;

    Shell(Map<String, Tool> tools, Path folder) {
        this.tools = tools;
        this.folder = folder;
    }

    int run(String line) throws IOException {
        transcript.reset();
        int status = 0;
        boolean wanted = true;
        List<Word> pipeline = new ArrayList<>();
        for (Word word : ShellWords.split(line + " ;")) {
            if (word.is("&&", "||", ";")) {
                status = wanted ? runPipeline(pipeline) : status;
                wanted = word.is(";") || word.is("&&") == (status == 0);
                pipeline.clear();
            } else {
                pipeline.add(word);
            }
        }
        return status;
    }

    /** What the last line printed and did not redirect. */
    String transcript() {
        String text = transcript.toString(UTF_8);
        return text.length() > LONGEST_EXCERPT ? text.substring(0, LONGEST_EXCERPT) + "..." : text;
    }

    private int runPipeline(List<Word> words) throws IOException {
        int status = 0;
        byte[] piped = new byte[0];
        int start = 0;
        for (int end = 0; end <= words.size(); end++) {
            if (end == words.size() || words.get(end).is("|")) {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                int result = runCommand(words.subList(start, end), new ByteArrayInputStream(piped), out);
                if (result != 0) {
                    status = result;
                    transcript.write(
                            ("(" + words.get(start).text() + " exited with " + result + ")\n").getBytes(UTF_8));
                }
                piped = out.toByteArray();
                start = end + 1;
            }
        }
        transcript.write(piped);
        return status;
    }

    private int runCommand(List<Word> words, InputStream piped, OutputStream pipe) throws IOException {
        InputStream in = piped;
        OutputStream out = pipe;
        OutputStream err = transcript;
        List<String> command = new ArrayList<>();
        List<OutputStream> opened = new ArrayList<>();
        for (Iterator<Word> rest = words.iterator(); rest.hasNext(); ) {
            Word word = rest.next();
            switch (word.operator() ? word.text() : "") {
                case "<" ->
                    in = new ByteArrayInputStream(
                            Files.readAllBytes(folder.resolve(rest.next().text())));
                case ">", ">>" -> out = open(rest.next(), word.is(">>"), opened);
                case "2>" -> err = open(rest.next(), false, opened);
                case "2>&1" -> err = out;
                default -> command.add(word.text());
            }
        }
        try {
            return call(command, new Console(folder, in, out, err, Console.Screen.NONE));
        } finally {
            for (OutputStream file : opened) {
                file.close();
            }
        }
    }

    private OutputStream open(Word name, boolean append, List<OutputStream> opened) throws IOException {
        Path path = folder.resolve(name.text());
        OutputStream file = append ? Files.newOutputStream(path, CREATE, APPEND) : Files.newOutputStream(path);
        opened.add(file);
        return file;
    }

    private int call(List<String> command, Console console) throws IOException {
        String name = command.get(0);
        List<String> arguments = command.subList(1, command.size());
        if (name.equals("not")) {
            return call(arguments, console) == 0 ? 1 : 0;
        }
        if (name.equals("cd")) {
            folder = folder.resolve(arguments.get(0)).toRealPath();
            return 0;
        }
        if (!tools.containsKey(name)) {
            throw new IllegalArgumentException("a RUN line cannot use '" + name + "', only " + tools.keySet());
        }
        return tools.get(name).run(arguments, console);
    }
}
