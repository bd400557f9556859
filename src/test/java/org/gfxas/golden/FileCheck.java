package org.gfxas.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gfxas.cli.Console;
import org.gfxas.golden.CheckPattern.Span;
import org.gfxas.golden.Expectation.Kind;

/** Matches a program's output against CHECK lines, by the rules of LLVM's FileCheck. */
final class FileCheck {
    private static final int EXCERPT_LINES = 25;

    private final String input;
    private final Map<String, String> variables;
    private final List<Expectation> alwaysForbidden = new ArrayList<>();
    private final List<Expectation> forbidden = new ArrayList<>();
    private int position;

    private static final class Mismatch extends Exception {
        private static final long serialVersionUID = 1;

        Mismatch(String text) {
            super(text);
        }
    }

    private FileCheck(String input, CheckOptions options) {
        this.input = options.canonical(input);
        variables = new HashMap<>(options.variables());
        for (String text : options.forbidden()) {
            CheckPattern pattern = new CheckPattern(options.canonical(text).strip(), false, null, 0);
            alwaysForbidden.add(new Expectation(Kind.NOT, pattern, 0, "--implicit-check-not=" + text));
        }
        forbidden.addAll(alwaysForbidden);
    }

    static int run(List<String> arguments, Console console) throws IOException {
        CheckOptions options = new CheckOptions(arguments);
        String checks = new String(Files.readAllBytes(console.folder().resolve(options.checkFile())), UTF_8);
        String input = readInput(options, console);
        try {
            if (input.isEmpty() && !options.has("allow-empty")) {
                throw new Mismatch("FileCheck's input is empty\n");
            }
            new FileCheck(input, options).matchAll(Expectation.parse(checks, options));
            return 0;
        } catch (Mismatch mismatch) {
            console.err().write(mismatch.getMessage().getBytes(UTF_8));
            return 1;
        }
    }

    static String readInput(CheckOptions options, Console console) throws IOException {
        return new String(
                options.inputFile() == null
                        ? console.in().readAllBytes()
                        : Files.readAllBytes(console.folder().resolve(options.inputFile())),
                UTF_8);
    }

    /** Labels are found first, and keep the lines between them to the input between them. */
    private void matchAll(List<Expectation> expectations) throws Mismatch {
        int first = 0;
        for (int i = 0; i < expectations.size(); i++) {
            if (expectations.get(i).kind() == Kind.LABEL) {
                int end = require(expectations.get(i), position, input.length()).end();
                matchBlock(expectations.subList(first, i + 1), end);
                first = i + 1;
            }
        }
        matchBlock(expectations.subList(first, expectations.size()), input.length());
        skipTo(input.length());
    }

    private void matchBlock(List<Expectation> block, int end) throws Mismatch {
        List<Expectation> unordered = new ArrayList<>();
        for (Expectation expectation : block) {
            if (expectation.kind() == Kind.DAG) {
                unordered.add(expectation);
                continue;
            }
            matchUnordered(unordered, end);
            if (expectation.kind() == Kind.NOT) {
                forbidden.add(expectation);
            } else {
                matchNext(expectation, end);
            }
        }
        matchUnordered(unordered, end);
    }

    private void matchNext(Expectation expectation, int end) throws Mismatch {
        Span match =
                expectation.kind() == Kind.EMPTY ? emptyLine(expectation, end) : require(expectation, position, end);
        if (expectation.kind() != Kind.PLAIN && expectation.kind() != Kind.LABEL) {
            long breaks = input.substring(position, match.start())
                    .chars()
                    .filter(c -> c == '\n')
                    .count();
            if (breaks != (expectation.kind() == Kind.SAME ? 0 : 1)) {
                throw mismatch(expectation, "matches " + breaks + " lines after the previous match", position);
            }
        }
        skipTo(match.start());
        position = match.end();
        forbidden.addAll(alwaysForbidden);
    }

    private Span emptyLine(Expectation expectation, int end) throws Mismatch {
        int start = input.indexOf('\n', position) + 1;
        if (start == 0 || start > end || start < end && input.charAt(start) != '\n') {
            throw mismatch(expectation, "the next line is not empty", position);
        }
        return new Span(start, start);
    }

    /** Consecutive CHECK-DAG lines match in any order, but never the same text. */
    private void matchUnordered(List<Expectation> group, int end) throws Mismatch {
        if (group.isEmpty()) {
            return;
        }
        List<Span> taken = new ArrayList<>();
        for (Expectation expectation : group) {
            Span match = require(expectation, position, end);
            for (Span other = overlap(match, taken); other != null; other = overlap(match, taken)) {
                match = require(expectation, other.end(), end);
            }
            taken.add(match);
        }
        skipTo(taken.stream().mapToInt(Span::start).min().orElseThrow());
        position = taken.stream().mapToInt(Span::end).max().orElseThrow();
        group.clear();
    }

    private static Span overlap(Span match, List<Span> taken) {
        return taken.stream()
                .filter(other -> match.start() < other.end() && other.start() < match.end())
                .findFirst()
                .orElse(null);
    }

    private void skipTo(int end) throws Mismatch {
        Span all = new Span(0, end - position);
        String skipped = forbidden.isEmpty() ? "" : input.substring(position, end);
        for (Expectation expectation : forbidden) {
            Span match = expectation.pattern().find(skipped, all, variables);
            if (match != null) {
                throw mismatch(expectation, "forbidden text is there", position + match.start());
            }
        }
        forbidden.clear();
    }

    private Span require(Expectation expectation, int start, int end) throws Mismatch {
        Span match = expectation.pattern().find(input, new Span(start, end), variables);
        if (match == null) {
            throw mismatch(expectation, "not found", start);
        }
        return match;
    }

    private Mismatch mismatch(Expectation expectation, String problem, int at) {
        String excerpt = input.substring(input.lastIndexOf('\n', at - 1) + 1)
                .lines()
                .limit(EXCERPT_LINES)
                .collect(Collectors.joining("\n  | ", "  | ", "\n"));
        return new Mismatch("line " + expectation.line() + ": " + problem + ": " + expectation.source()
                + "\nThe input from there:\n" + excerpt);
    }
}
